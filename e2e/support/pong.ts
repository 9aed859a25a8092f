// Runs of Pong that are made by its own rules, and stored for the app to resume.
import { rules } from '../../src/games/pong/rules';
import { saveState } from '../../src/runtime/saved-state';
import { aRun } from '../../tests/support/records';

export function suspendedRun(state) {
  const { mode, score, playedTicks } = state;
  return aRun({ id: mode, mode, score, ticks: playedTicks, suspended: saveState(rules, state) });
}

/** A climb in which the ball is past a rival's paddle, at match point. */
export function aboutToWin(rung: number, screen) {
  const state = rules.create({ mode: 'ladder', seed: 1, options: { from: String(rung) }, screen });
  Object.assign(state, { tick: 1, playedTicks: 1, phase: 'rally', points: [2, 1] });
  Object.assign(state.balls[0], { x: state.paddles[1].x + 15, velocityX: 300, hitter: 0 });
  return suspendedRun(state);
}
