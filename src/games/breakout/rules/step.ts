import { runTimers } from '../../../engine/sim/timers';
import { moveBalls } from './balls';
import { stepBoss } from './boss';
import { hasAtMostBricks } from './brick-queries';
import { burnFuses } from './bricks';
import { runComboTimer } from './combo';
import type { Event } from './events';
import type { Input } from './input';
import { hasWallLanded, moveWall } from './motion';
import { movePaddle } from './paddle';
import { catchToken } from './perks';
import { movePickups } from './pickups';
import { choose, clearedTicks, clearLevel, leaveLevel, loseLife } from './progress';
import type { State } from './state';
import { growVines } from './vines';
import { fireWeapons, moveShots } from './weapons';

function stepPlaying(state: State, events: Event[]): void {
  let isShattered = false;
  moveWall(state);
  if (state.rallyTicks > 0) {
    state.rallyTicks++;
    state.ticksSinceHit++;
    fireWeapons(state, events);
    runTimers(state.timers);
    runComboTimer(state, events);
    growVines(state, events);
    isShattered = stepBoss(state, events);
  }
  if (hasAtMostBricks(state, 0)) return clearLevel(state, events);
  // Wait for the fuses: a chain of blasts may still clear the level, and then no life is lost.
  const isOutOfBalls = state.balls.length === 0 && state.fuses.length === 0;
  if (isOutOfBalls || isShattered || hasWallLanded(state)) loseLife(state, events);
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
      if (state.phaseTicks >= clearedTicks(state)) leaveLevel(state, events);
      break;
    case 'choosing': {
      const caught = catchToken(state, input.isHolding);
      if (caught && state.offer) choose(state, state.offer, caught, events);
    }
  }
}
