// A state in words and numbers, for the app to show.
import type { Hud, Outcome } from '../../../contract/presentation';
import { distanceBetween } from '../../../engine/sim/body';
import { at } from '../../../engine/sim/list';
import { formatDuration, formatNumber } from '../../../i18n/format';
import { TWISTS } from '../content/twists';
import { WORLDS, type Sky } from '../content/worlds';
import { skyIndex } from '../rules/clock';
import { livesLeft } from '../rules/plane';
import type { Missile, State } from '../rules/state';
import { LAUNCH, WIN_SECONDS } from '../rules/tuning';
import { t } from '../text';

export function skyOf(state: State): Sky {
  return state.twist ? TWISTS[state.twist].sky : at(WORLDS, skyIndex(state));
}

/** From 0 at its launch to 1 as it hits. */
export function nearness({ plane }: State, missile: Missile): number {
  return Math.max(0, 1 - distanceBetween(plane, missile) / LAUNCH.distance);
}

/** The nearness of the nearest missile. */
export function danger(state: State): number {
  if (state.downTicks > 0) return 0;
  return state.missiles.reduce((most, missile) => Math.max(most, nearness(state, missile)), 0);
}

export function tension(state: State): number {
  return Math.min(1, 0.15 + 0.15 * skyIndex(state) + 0.12 * state.missiles.length);
}

export function hud(state: State): Hud {
  const { counts, chain, hasWon, twist } = state;
  const time = formatDuration(twist ? Math.min(counts.seconds, WIN_SECONDS) : counts.seconds);
  const goal = formatDuration(WIN_SECONDS);
  return {
    status: hasWon && !twist ? t('hud.overtime', { time }) : t('hud.time', { time, goal }),
    lives: twist ? livesLeft(state) : undefined,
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
