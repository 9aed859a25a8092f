import { at } from '../../../engine/sim/list';
import { clamp, lerp } from '../../../engine/sim/math';
import { power } from '../../../engine/sim/portable';
import { CAMPAIGN } from '../content/campaign';
import { modified } from './modifiers';
import type { State } from './state';
import { BALL, BRICK, LEVEL, PADDLE } from './tuning';

/** 0 on a first level and about 1 on the campaign's last. Endless goes on past it. */
export function difficultyOf({ mode, level }: State): number {
  if (mode === 'custom') return LEVEL.customDifficulty;
  if (mode === 'daily') return level / (LEVEL.dailyCount + 1);
  if (mode === 'endless') return (level - 1) / LEVEL.endlessRamp;
  const { set, indexInSet } = at(CAMPAIGN, level - 1);
  return set.startDifficulty + indexInSet * LEVEL.difficultyPerLevel;
}

export function armourHits(state: State): number {
  return BRICK.armourHits + Math.floor(Math.max(0, difficultyOf(state) - 1) * BRICK.armourGain);
}

/** The speed that the balls are easing towards. */
export function targetBallSpeed(state: State): number {
  const serveSpeed = lerp(BALL.easySpeed, BALL.hardSpeed, difficultyOf(state));
  const rallyScale = 1 + BALL.rallyGain * Math.min(1, state.rallyTicks / BALL.rallyTicks);
  const speed = Math.min(BALL.maxSpeed, serveSpeed * rallyScale);
  return speed * modified(state, 'ballSpeedScale') * state.court.speedScale;
}

/** The half width that the paddle is easing towards. */
export function targetPaddleHalfWidth(state: State): number {
  const { court } = state;
  const levelScale = power(1 - PADDLE.shrink, difficultyOf(state));
  const width = court.paddleWidth * modified(state, 'paddleWidthScale') * levelScale;
  return clamp(width, BALL.radius * 4, court.width * PADDLE.maxCourtShare) / 2;
}
