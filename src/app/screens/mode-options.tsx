// A mode's options on its game's page.
import type { VNode } from 'preact';
import type { Game } from '../../contract/game';
import type { Mode, Option } from '../../contract/listing';
import { t } from '../../i18n';
import { nextLevel } from '../profile/campaign';
import { extraLabels } from '../profile/scores';
import { choice, lastChoices, saveChoice, seatName } from '../profile/settings';
import { store } from '../profile/store';
import { joinFacts } from '../ui/facts';
import { NameField } from '../ui/fields';
import { LadderSelect } from './ladder-select';
import { LevelSelect } from './level-select';
import { OptionField } from './setting-fields';

interface Props {
  game: Game;
  mode: Mode;
  /** A picked level, by its option's id. Unlike a choice, it is not remembered. */
  levels: Record<string, string>;
  onPickLevel(this: void, levels: Record<string, string>): void;
}

function Field({
  game,
  mode,
  levels,
  onPickLevel,
  option,
}: Props & { option: Option }): VNode | null {
  const { listing, career } = game;
  const { campaign, ladder } = career;
  const runs = store.runsOf(listing.id);
  if (option.kind === 'level' && campaign) {
    return (
      <LevelSelect
        label={option.label()}
        campaign={campaign}
        runs={runs}
        picked={Number(levels[option.id] ?? nextLevel(campaign, runs))}
        onPick={(level) => onPickLevel({ [option.id]: String(level) })}
      />
    );
  }
  if (option.kind !== 'choice') return null;
  if (option.id === ladder?.optionId) {
    return (
      <LadderSelect
        ladder={ladder}
        option={option}
        runs={runs}
        picked={choice(option, listing, mode)}
        onPick={(value) => saveChoice(value, option, listing, mode)}
      />
    );
  }
  const drawValue = game.presentation.optionPictures?.[option.id];
  return <OptionField option={option} listing={listing} mode={mode} drawValue={drawValue} />;
}

function isExtra(option: Option): boolean {
  return option.kind === 'choice' && Boolean(option.isExtra);
}

/** Extras are folded away, under a line that names those that are in force. */
export function ModeOptions(props: Props): VNode {
  const {
    game: { listing },
    mode,
  } = props;
  const names = mode.options.filter((option) => option.kind === 'name');
  const extras = mode.options.filter(isExtra);
  const fieldOf = (option: Option): VNode => <Field key={option.id} {...props} option={option} />;
  return (
    <section class="panel">
      {names.length > 0 && (
        <div class="seat-names">
          {names.map((option) => (
            <NameField
              label={t('game.seatName', { seat: option.label() })}
              value={seatName(option, listing, mode)}
              placeholder={option.label()}
              onName={(name) => saveChoice(name, option, listing, mode)}
            />
          ))}
        </div>
      )}
      {mode.options.filter((option) => !isExtra(option)).map(fieldOf)}
      {extras.length > 0 && (
        <details class="extras">
          <summary>
            {t('game.extras')}
            <small>{joinFacts(...extraLabels(mode, lastChoices(listing, mode)))}</small>
          </summary>
          <div>{extras.map(fieldOf)}</div>
        </details>
      )}
    </section>
  );
}
