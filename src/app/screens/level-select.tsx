import { ChevronLeft, ChevronRight, Lock, Star } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Campaign } from '../../contract/career';
import { t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import type { RunRecord } from '../../storage/records';
import { levelProgress } from '../profile/campaign';
import { joinFacts } from '../ui/facts';
import { Icon } from '../ui/icon';

interface Props {
  label: string;
  campaign: Campaign;
  runs: readonly RunRecord[];
  picked: number;
  onPick(this: void, level: number): void;
}

/** One set of levels at a time, so that it fits a phone. */
export function LevelSelect({ label, campaign, runs, picked, onPick }: Props): VNode {
  const remaining = levelProgress(campaign, runs);
  const sets = campaign.sets.map(({ name, levels }) => ({
    name: name(),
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
        {label} <small>{joinFacts(formatNumber(picked), pickedName)}</small>
      </legend>
      <div class="field">
        <button class="button square" aria-label={t('game.previousSet')} onClick={() => turn(-1)}>
          <Icon of={ChevronLeft} isDirectional />
        </button>
        <b aria-live="polite">{set?.name}</b>
        <button class="button square" aria-label={t('game.nextSet')} onClick={() => turn(1)}>
          <Icon of={ChevronRight} isDirectional />
        </button>
      </div>
      <div class="choices tiles">
        {set?.levels.map(({ number, name, stars, isOpen }) => (
          <label key={number}>
            <input
              type="radio"
              name="level"
              checked={number === picked}
              disabled={!isOpen}
              aria-label={
                isOpen
                  ? t('game.level', { number, name, stars })
                  : t('game.lockedLevel', { number })
              }
              onChange={() => onPick(number)}
            />
            <b>{formatNumber(number)}</b>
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
