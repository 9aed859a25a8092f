import { Eraser } from 'lucide';
import type { VNode } from 'preact';
import type { Brush, Layout, LevelKit } from '../../contract/level-kit';
import { t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import { levelProgress } from '../profile/campaign';
import { store } from '../profile/store';
import { joinFacts } from '../ui/facts';
import { Choices } from '../ui/fields';
import { Icon } from '../ui/icon';
import { BrushPicture } from './level-picture';
import type { EditableGame } from './own-levels';

interface BrushesProps {
  kit: LevelKit;
  brush: Brush;
  onPick(this: void, brush: Brush): void;
}

export function Brushes({ kit, brush, onPick }: BrushesProps): VNode {
  const all = [...kit.brushes, ...kit.movers];
  const choices = all.map((each, index) => ({
    value: String(index),
    label: (
      <>
        {index === 0 ? <Icon of={Eraser} /> : <BrushPicture kit={kit} brush={each} />}
        <span class="unseen">{each.name()}</span>
      </>
    ),
  }));
  return (
    <Choices
      label={t('editor.brush', { name: brush.name() })}
      class="tiles brushes"
      choices={choices}
      value={String(all.indexOf(brush))}
      onPick={(index) => onPick(all[Number(index)] ?? brush)}
    />
  );
}

interface FieldProps {
  editable: EditableGame;
  layout: Layout;
  onChange(this: void, layout: Layout): void;
}

export function WorldField({ editable, layout, onChange }: FieldProps): VNode {
  return (
    <label class="text-field">
      <small>{t('editor.world')}</small>
      <select onChange={(event) => onChange({ ...layout, world: event.currentTarget.value })}>
        {editable.kit.worlds.map(({ name, world }) => (
          <option key={world.id} value={world.id} selected={world.id === layout.world}>
            {name()}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Offers the campaign levels that the player has reached, so that it gives no picture away. */
export function CampaignField({ editable, onChange }: Omit<FieldProps, 'layout'>): VNode | null {
  const { kit, campaign, listing } = editable;
  if (!campaign) return null;
  const reached = levelProgress(campaign, store.runsOf(listing.id)).filter(({ isOpen }) => isOpen);
  function start(select: HTMLSelectElement): void {
    const layout = kit.campaignLayout(Number(select.value));
    if (layout) onChange(layout);
    select.value = '';
  }
  return (
    <label class="text-field">
      <small>{t('editor.startFrom')}</small>
      <select onChange={(event) => start(event.currentTarget)}>
        <option value="">{t('editor.pickLevel')}</option>
        {reached.map(({ number, name }) => (
          <option key={number} value={number}>
            {joinFacts(formatNumber(number), name)}
          </option>
        ))}
      </select>
    </label>
  );
}
