import { at } from '../../../engine/sim/list';
import { clamp, lerp } from '../../../engine/sim/math';
import { modified } from './modifiers';
import type { State } from './state';
import { BALL, BOSS, BRICK, LEVEL, PADDLE, RAMPS } from './tuning';

type Ramp = readonly { level: number; difficulty: number }[];

/** Straight lines between a ramp's points. The last line goes on for ever. */
function along(ramp: Ramp, level: number): number {
  const next = ramp.findIndex((point, index) => index > 0 && point.level >= level);
  const index = next < 0 ? ramp.length - 1 : next;
  const from = at(ramp, index - 1);
  const to = at(ramp, index);
  return lerp(from.difficulty, to.difficulty, (level - from.level) / (to.level - from.level));
}

/** Near 0 on a first level and about 1 late in a run, whichever difficulty the player picked. */
export function levelDifficulty({ mode, level }: State): number {
  return along(RAMPS[mode], level);
}

/** In Endless a boss is tougher, to stand up to the perks. */
export function bossHealthScale({ mode, level }: State): number {
  return mode === 'endless' ? 1 + level * BOSS.healthPerEndlessLevel : 1;
}

export function bossRestScale({ mode, level }: State): number {
  return mode === 'endless' && level <= LEVEL.actLength ? BOSS.firstActRestScale : 1;
}

export function armourHits(state: State): number {
  const gain = state.mode === 'endless' ? (state.level - 1) / BRICK.endlessLevelsPerArmour : 0;
  return BRICK.armourHits + Math.floor(gain);
}

/** The speed that the balls are easing towards. */
export function targetBallSpeed(state: State): number {
  const serveSpeed = lerp(BALL.easySpeed, BALL.hardSpeed, levelDifficulty(state));
  const rallyScale = 1 + BALL.rallyGain * Math.min(1, state.rallyTicks / BALL.rallyTicks);
  const speed =
    Math.min(BALL.maxSpeed, serveSpeed * rallyScale) * (state.boss ? BOSS.ballSpeedScale : 1);
  return speed * modified(state, 'ballSpeedScale') * state.court.speedScale;
}

/** The half width that the paddle is easing towards. */
export function targetPaddleHalfWidth(state: State): number {
  const { court } = state;
  const levelScale = 1 / (1 + PADDLE.shrink * levelDifficulty(state));
  const width = court.paddleWidth * modified(state, 'paddleWidthScale') * levelScale;
  return clamp(width, BALL.radius * 4, court.width * PADDLE.maxCourtShare) / 2;
}
