import { ChevronLeft, ChevronRight, Lock, Star } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LevelOption } from '../../games/game';
import type { RunRecord } from '../../storage/records';
import { levelProgress } from '../progress';
import { TEXT } from '../text';
import { Icon } from '../ui/icon';

interface Props {
  option: LevelOption;
  runs: RunRecord[];
  picked: number;
  onPick(this: void, level: number): void;
}

/** One set of levels at a time, so that it fits a phone. */
export function LevelSelect({ option, runs, picked, onPick }: Props): VNode {
  const remaining = levelProgress(option, runs);
  const sets = option.sets.map(({ name, levels }) => ({
    name,
    levels: remaining.splice(0, levels.length),
  }));
  const [index, setIndex] = useState(
    sets.findIndex(({ levels }) => levels.some(({ number }) => number === picked)),
  );
  const set = sets[index];
  const turn = (by: number): void => setIndex((index + by + sets.length) % sets.length);
  const pickedName = sets.flatMap(({ levels }) => levels)[picked - 1]?.name;

  return (
    <fieldset class="levels">
      <legend>
        {option.label} <small>{`${picked} · ${pickedName}`}</small>
      </legend>
      <div class="field">
        <button class="button square" aria-label={TEXT.game.previousSet} onClick={() => turn(-1)}>
          <Icon of={ChevronLeft} />
        </button>
        <b aria-live="polite">{set?.name}</b>
        <button class="button square" aria-label={TEXT.game.nextSet} onClick={() => turn(1)}>
          <Icon of={ChevronRight} />
        </button>
      </div>
      <div class="choices tiles">
        {set?.levels.map(({ number, name, stars, isOpen }) => (
          <label key={number}>
            <input
              type="radio"
              name={option.id}
              checked={number === picked}
              disabled={!isOpen}
              aria-label={
                isOpen ? TEXT.game.level(number, name, stars) : TEXT.game.lockedLevel(number)
              }
              onChange={() => onPick(number)}
            />
            <b>{number}</b>
            <span class="stars" data-stars={stars}>
              {(isOpen ? [Star, Star, Star] : [Lock]).map((icon) => (
                <Icon of={icon} />
              ))}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
