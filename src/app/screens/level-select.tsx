import { ChevronLeft, ChevronRight, Lock, Star } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Campaign } from '../../contract/career';
import { at } from '../../engine/sim/list';
import { t } from '../../i18n';
import { formatNumber } from '../../i18n/format';
import type { RunRecord } from '../../storage/records';
import { levelProgress } from '../profile/campaign';
import { joinFacts } from '../ui/facts';
import { Icon } from '../ui/icon';
import { Picture } from '../ui/picture';
import { WorldBackdrop } from '../ui/world-backdrop';

interface Props {
  label: string;
  campaign: Campaign;
  runs: readonly RunRecord[];
  picked: number;
  onPick(this: void, level: number): void;
}

/** The pictures that have been cleared, in their world. One set shows at a time, so that it fits a phone. */
export function LevelSelect({ label, campaign, runs, picked, onPick }: Props): VNode {
  const progress = levelProgress(campaign, runs);
  const collected = progress.filter(({ stars }) => stars > 0).length;
  const remaining = [...progress];
  const sets = campaign.sets.map(({ name, world, levels }) => ({
    name: name(),
    world,
    levels: remaining
      .splice(0, levels.length)
      .map((level, index) => ({ ...level, draw: at(levels, index).draw })),
  }));
  // Until the player turns, the set follows the picked level, which moves when storage answers late.
  const [turnedIndex, setIndex] = useState<number>();
  const index =
    turnedIndex ?? sets.findIndex(({ levels }) => levels.some(({ number }) => number === picked));
  const set = sets[index];
  const turn = (by: number): void => setIndex((index + by + sets.length) % sets.length);
  const pickedName = progress[picked - 1]?.name;

  return (
    <fieldset class="levels">
      <legend>
        {label} <small>{joinFacts(formatNumber(picked), pickedName)}</small>
      </legend>
      <div class="field">
        <button class="button square" aria-label={t('game.previousSet')} onClick={() => turn(-1)}>
          <Icon of={ChevronLeft} isDirectional />
        </button>
        <span class="set-name">
          <b aria-live="polite">{set?.name}</b>
          <small>{t('game.collected', { count: collected, all: progress.length })}</small>
        </span>
        <button class="button square" aria-label={t('game.nextSet')} onClick={() => turn(1)}>
          <Icon of={ChevronRight} isDirectional />
        </button>
      </div>
      <div class="choices tiles collection in-world">
        {set && <WorldBackdrop world={set.world} />}
        {set?.levels.map(({ number, name, stars, isOpen, draw }) => (
          <label key={number} data-cleared={stars > 0 || undefined}>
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
            <span class="frame">
              {isOpen ? <Picture size={campaign.pictureSize} draw={draw} /> : <Icon of={Lock} />}
            </span>
            <b>{formatNumber(number)}</b>
            <span class="stars" data-stars={stars}>
              {[Star, Star, Star].map((icon) => (
                <Icon of={icon} />
              ))}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
