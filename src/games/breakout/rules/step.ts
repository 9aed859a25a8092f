import { runTimers } from '../../../engine/sim/timers';
import { moveBalls } from './balls';
import { burnFuses } from './bricks';
import type { Event } from './events';
import type { Input } from './input';
import { movePaddle } from './paddle';
import { movePickups } from './pickups';
import { catchPerk, clearLevel, leaveLevel, loseLife } from './progress';
import { expireCombo } from './score';
import type { State } from './state';
import { LEVEL } from './tuning';
import { hasAtMostBricks } from './wall';
import { fireWeapons, moveShots } from './weapons';

function stepPlaying(state: State, events: Event[]): void {
  if (state.rallyTicks > 0) {
    state.rallyTicks++;
    state.ticksSinceHit++;
    fireWeapons(state, events);
    runTimers(state.timers);
  }
  expireCombo(state, events);
  if (hasAtMostBricks(state, 0)) clearLevel(state, events);
  // Wait for the fuses: a chain of blasts may still clear the level, and then no life is lost.
  else if (state.balls.length === 0 && state.fuses.length === 0) loseLife(state, events);
}

export function step(state: State, input: Input, events: Event[]): void {
  movePaddle(state, input);
  if (state.isOver) return;
  state.phaseTicks++;
  moveBalls(state, input.isServing, events);
  moveShots(state, events);
  burnFuses(state, events);
  movePickups(state, events);
  switch (state.phase) {
    case 'playing':
      stepPlaying(state, events);
      break;
    case 'cleared':
      if (state.phaseTicks >= LEVEL.clearedTicks) leaveLevel(state, events);
      break;
    case 'choosing':
      if (state.phaseTicks >= LEVEL.choosingTicks) catchPerk(state, events);
  }
}
