// A first run's opening: fly to a ring, then shoot a rock. Nothing in it can hurt or score.
import type { Point } from '../../../engine/sim/body';
import { at } from '../../../engine/sim/list';
import { randomStream } from '../../../engine/sim/random';
import { wrappedDistance } from '../../../engine/sim/wrap';
import type { Event } from './events';
import { createRock } from './rocks';
import { moveToSpawnPoint } from './respawn';
import { startRound } from './rounds';
import type { State } from './state';
import { LESSON } from './tuning';

const LESSON_OFFER = 'lesson';
export const SKIP = 'skip';

/** Where the present step happens: below the middle of the screen, whichever way up that is. */
export function lessonSpot({ field, lesson }: State): Point {
  const { x, y } = lesson === 'fly' ? LESSON.ringOffset : LESSON.rockOffset;
  return { x: field.width / 2 + x, y: field.height / 2 + y };
}

function beginStep(state: State, step: State['lesson']): void {
  state.lesson = step;
  state.roundTicks = 0;
  state.offer = { kind: LESSON_OFFER, choices: [SKIP], keepsPlaying: true };
}

export function startLesson(state: State): void {
  moveToSpawnPoint(state, at(state.ships, 0));
  beginStep(state, 'fly');
}

export function endLesson(state: State, events: Event[]): void {
  state.lesson = state.offer = null;
  state.rocks = [];
  state.bullets = [];
  startRound(state, 1);
  events.push({ kind: 'roundStarted' });
}

/** A step that is not done in time passes by itself, so that nobody is stuck. */
export function runLesson(state: State, events: Event[]): void {
  const isLate = ++state.roundTicks > LESSON.stepTicks;
  const spot = lessonSpot(state);
  if (state.lesson === 'fly') {
    if (!isLate && wrappedDistance(at(state.ships, 0), spot, state.field) > LESSON.ringRadius)
      return;
    events.push({ kind: 'lessonPassed', at: spot });
    beginStep(state, 'shoot');
    const rock = createRock(state, randomStream(1), 'medium', lessonSpot(state), 0);
    state.rocks.push(Object.assign(rock, { velocityX: 0, velocityY: 0 }));
  } else if (state.lesson === 'shoot') {
    if (isLate) return endLesson(state, events);
    if (!state.rocks.every((rock) => rock.isBroken)) return;
    events.push({ kind: 'lessonPassed', at: spot });
    beginStep(state, 'done');
  } else if (state.roundTicks > LESSON.doneTicks) {
    endLesson(state, events);
  }
}
