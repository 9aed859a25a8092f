import { Lock } from 'lucide';
import type { VNode } from 'preact';
import type { Ladder } from '../../contract/career';
import type { ChoiceOption } from '../../contract/listing';
import { at } from '../../engine/sim/list';
import { t } from '../../i18n';
import type { RunRecord } from '../../storage/records';
import { isCheckpointOpen, rungsBeaten } from '../profile/ladder';
import { Icon } from '../ui/icon';
import { RungFace } from '../ui/ladder';

interface Props {
  ladder: Ladder;
  /** Its values are the rungs that a run may start from. */
  option: ChoiceOption;
  runs: readonly RunRecord[];
  picked: string;
  onPick(this: void, value: string): void;
}

/** Every rival, in a row for each checkpoint. Picking a row starts the climb there. */
export function LadderSelect({ ladder, option, runs, picked, onPick }: Props): VNode {
  const beaten = rungsBeaten(ladder, runs);
  const rows = option.choices.map(({ value, label }, row) => {
    const first = Number(value) - 1;
    const end = Number(option.choices[row + 1]?.value ?? Infinity) - 1;
    const isOpen = isCheckpointOpen(ladder, runs, Number(value));
    return (
      <label key={value}>
        <input
          type="radio"
          name={option.id}
          checked={value === picked}
          disabled={!isOpen}
          onChange={() => onPick(value)}
        />
        <b>
          {!isOpen && <Icon of={Lock} />}
          {isOpen ? label() : t('ladder.locked', { rival: at(ladder.rungs, first - 1).name() })}
        </b>
        {ladder.rungs.slice(first, end).map((rung, index) => (
          <RungFace rung={rung} index={first + index} beaten={beaten} />
        ))}
      </label>
    );
  });
  return (
    <fieldset>
      <legend>{option.label()}</legend>
      <div class="choices tiles ladder">{rows}</div>
    </fieldset>
  );
}
