import { comboOf } from './combo';
import { modified } from './modifiers';
import type { Ball, State } from './state';
import { SCORE } from './tuning';

/** A paddle that is left alone, or held at a wall, would earn a daily's medal by luck. */
function isUnattended({ twist, tick, paddle }: State): boolean {
  const isSteered = paddle.hasGoneLeft && paddle.hasGoneRight;
  return twist !== null && !isSteered && tick > SCORE.unattendedTicks;
}

/** Adds points to the score, and returns what they came to after modifiers. */
export function award(state: State, points: number, bonus = 0): number {
  if (isUnattended(state)) return 0;
  const earned = Math.round(points * (modified(state, 'pointsScale') + bonus));
  state.score += earned;
  return earned;
}

/** What a brick is worth at the present combo. */
export function brickPoints(state: State): number {
  return SCORE.brick * Math.max(1, comboOf(state));
}

/** Pays for a brick, by the combo and by how it was hit. Shots and blasts have no ball. */
export function awardBrick(state: State, isSameTint: boolean, ball?: Ball): number {
  let bonus = Math.max(0, state.balls.length - 1) * modified(state, 'bonusPerExtraBall');
  if (isSameTint) bonus += modified(state, 'sameTintBonus');
  if (!ball) bonus += modified(state, 'indirectBonus');
  if (ball?.isBanked) bonus += modified(state, 'bankBonus');
  if (ball && ball.directionY > 0) bonus += modified(state, 'aboveBonus');
  return award(state, brickPoints(state), bonus);
}
