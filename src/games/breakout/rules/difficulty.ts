import { itemAt } from '../../../engine/sim/list';
import { clamp, lerp } from '../../../engine/sim/math';
import type { State } from './state';
import { BALL, BRICK, LEVEL, PADDLE, PERK, PICKUP } from './tuning';

export function setOf(level: number): number {
  return Math.floor((level - 1) / LEVEL.perSet);
}

/** 0 on a first level and about 1 on the campaign's last. Endless goes on past it. */
export function difficultyOf({ mode, level }: State): number {
  if (mode === 'custom') return LEVEL.customDifficulty;
  if (mode === 'daily') return level / (LEVEL.dailyCount + 1);
  if (mode === 'endless') return (level - 1) / LEVEL.endlessRamp;
  const intoSet = (level - 1) % LEVEL.perSet;
  return itemAt(LEVEL.setDifficulties, setOf(level)) + intoSet * LEVEL.difficultyPerLevel;
}

export function armourHits(state: State): number {
  return BRICK.armourHits + Math.floor(Math.max(0, difficultyOf(state) - 1) * BRICK.armourGain);
}

/** The speed that the balls are easing towards. */
export function dueBallSpeed(state: State): number {
  const serve = lerp(BALL.easySpeed, BALL.hardSpeed, difficultyOf(state));
  const rally = 1 + BALL.rallyGain * Math.min(1, state.rallyTicks / BALL.rallyTicks);
  const slow = state.timers.slow > 0 ? PICKUP.slowScale : 1;
  const calm = (1 - PERK.calmSpeed) ** state.perks.calm;
  return Math.min(BALL.topSpeed, serve * rally) * slow * calm * state.court.pace;
}

/** The half width that the paddle is easing towards. */
export function duePaddleHalfWidth(state: State): number {
  const { court, timers, perks } = state;
  const pickups = timers.wide > 0 ? PICKUP.wideScale : timers.narrow > 0 ? PICKUP.narrowScale : 1;
  const chosen = (1 + perks.broad * PERK.broadWidth) * (1 - PERK.greedWidth) ** perks.greed;
  const width = court.paddleWidth * pickups * chosen * (1 - PADDLE.shrink) ** difficultyOf(state);
  return clamp(width, BALL.radius * 4, court.width * PADDLE.widestShare) / 2;
}
