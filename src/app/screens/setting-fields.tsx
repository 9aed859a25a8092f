// Fields that show a stored setting and save it as it changes.
import type { VNode } from 'preact';
import type { ChoiceOption, Listing, Mode } from '../../contract/listing';
import { isOpenAt } from '../../contract/rank';
import type { Painter } from '../../engine/render/painter';
import { t } from '../../i18n';
import { formatPercent } from '../../i18n/format';
import { speaker } from '../platform/sound';
import { choice, saveChoice, saveSetting, setting, type Settings } from '../profile/settings';
import { currentStanding } from '../profile/standing';
import { Choices } from '../ui/fields';
import { Picture } from '../ui/picture';

const PICTURE_SIZE = { width: 96, height: 64 };

type SettingOf<Value> = {
  [Id in keyof Settings]: Settings[Id] extends Value ? Id : never;
}[keyof Settings];

interface OptionProps {
  option: ChoiceOption;
  listing: Listing;
  /** With none, the option is one of the game's preferences. */
  mode?: Mode;
  drawValue?: (painter: Painter, value: string) => void;
}

/** What would open something that a rank keeps locked, or nothing if it is open. */
export function lockedBelow(entry: { rank?: number }, rank: number): string | undefined {
  return isOpenAt(entry, rank) ? undefined : t('rank.name', { rank: entry.rank ?? 1 });
}

export function OptionField({ option, listing, mode, drawValue }: OptionProps): VNode {
  const hasCards = drawValue !== undefined || option.choices.some((each) => each.description);
  const ownRank = currentStanding().rank;
  const choices = option.choices.map(({ value, label, description, rank }) => ({
    value,
    lock: lockedBelow({ rank }, ownRank),
    label: hasCards ? (
      <>
        {drawValue && <Picture size={PICTURE_SIZE} draw={(painter) => drawValue(painter, value)} />}
        <b>{label()}</b>
        {description && <small>{description()}</small>}
      </>
    ) : (
      label()
    ),
  }));
  return (
    <Choices
      label={option.label()}
      class={hasCards ? 'tiles cards' : undefined}
      choices={choices}
      value={choice(option, listing, mode)}
      onPick={(value) => saveChoice(value, option, listing, mode)}
    />
  );
}

export function preferencesOf({ preferences }: Listing, mode?: Mode): readonly ChoiceOption[] {
  return preferences.filter(({ modes }) => !mode || !modes || modes.includes(mode.id));
}

/** With a mode, only the preferences that it uses. */
export function PreferenceFields({ listing, mode }: { listing: Listing; mode?: Mode }): VNode {
  return (
    <>
      {preferencesOf(listing, mode).map((option) => (
        <OptionField key={option.id} option={option} listing={listing} />
      ))}
    </>
  );
}

export function Switch({ id }: { id: SettingOf<boolean> }): VNode {
  return (
    <label class="field">
      <span>
        {t(`setting.${id}.name`)} <small>{t(`setting.${id}.description`)}</small>
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={setting(id)}
        onChange={(event) => saveSetting(id, event.currentTarget.checked)}
      />
    </label>
  );
}

const VOLUME_RANGE = { min: 0, max: 1, step: 0.1 };

interface SliderProps {
  id: SettingOf<number>;
  range?: typeof VOLUME_RANGE;
}

export function Slider({ id, range = VOLUME_RANGE }: SliderProps): VNode {
  const percent = formatPercent(setting(id), 1);
  return (
    <label class="field">
      <span>
        {t(`setting.${id}.name`)} <small aria-hidden="true">{percent}</small>
      </span>
      <input
        type="range"
        {...range}
        value={setting(id)}
        aria-valuetext={percent}
        onInput={(event) => saveSetting(id, event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function VolumeSliders(): VNode | null {
  if (!speaker.isSupported) return null;
  return (
    <>
      <Slider id="effectsVolume" />
      <Slider id="musicVolume" />
    </>
  );
}
