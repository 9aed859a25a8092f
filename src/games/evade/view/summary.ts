// A state in words and numbers, for the app to show.
import type { Hud, Outcome } from '../../../contract/presentation';
import { distanceBetween } from '../../../engine/sim/body';
import { at } from '../../../engine/sim/list';
import { formatDuration, formatNumber } from '../../../i18n/format';
import { WORLDS } from '../content/worlds';
import { skyIndex } from '../rules/clock';
import type { Missile, State } from '../rules/state';
import { LAUNCH, WIN_SECONDS } from '../rules/tuning';
import { t } from '../text';

export function skyOf(state: State): (typeof WORLDS)[number] {
  return at(WORLDS, skyIndex(state));
}

/** From 0 at its launch to 1 as it hits. */
export function nearness({ plane }: State, missile: Missile): number {
  return Math.max(0, 1 - distanceBetween(plane, missile) / LAUNCH.distance);
}

export function danger(state: State): number {
  if (state.downTicks > 0) return 0;
  return state.missiles.reduce((most, missile) => Math.max(most, nearness(state, missile)), 0);
}

export function tension(state: State): number {
  return Math.min(1, 0.15 + 0.15 * skyIndex(state) + 0.12 * state.missiles.length);
}

export function hud({ counts, chain, hasWon }: State): Hud {
  const time = formatDuration(counts.seconds);
  const goal = formatDuration(WIN_SECONDS);
  return {
    status: hasWon ? t('hud.overtime', { time }) : t('hud.time', { time, goal }),
    bonus: chain > 1 ? t('hud.chain', { chain }) : undefined,
  };
}

export function outcome({ hasWon, counts }: State): Outcome {
  return {
    title: t(hasWon ? 'result.won' : 'result.down'),
    isWin: hasWon,
    figures: [
      { label: t('result.crashed'), value: formatNumber(counts.crashed) },
      { label: t('result.nearMisses'), value: formatNumber(counts.nearMisses) },
    ],
  };
}
