import { stepAi } from './ai';
import { noteMove } from './daily';
import type { Event } from './events';
import { moveBall } from './flight';
import { createInput, type Input } from './input';
import { stepBreak } from './ladder';
import { scoreGoals, stepServe } from './match';
import { movePaddle } from './paddle';
import { stepPickups } from './pickups';
import { skillOf } from './skill';
import { stepFlick } from './smash';
import type { State } from './state';

const [, computerInput] = createInput();

/** The computer gives the same input as a person, so the same rules move its paddle. */
function movePaddles(state: State, input: Input, events: Event[]): void {
  const { opponent, paddles } = state;
  if (opponent) {
    stepAi(state, paddles[1], opponent.ai, skillOf(state, opponent.id), state, computerInput);
  }
  for (const paddle of paddles) {
    const { drag, push, isFlicking } =
      opponent && paddle.seat === 1 ? computerInput : input[paddle.seat];
    movePaddle(state, paddle, drag, push);
    stepFlick(paddle, isFlicking && state.phase === 'rally', events);
  }
  noteMove(state, input[0], events);
}

export function step(state: State, input: Input, events: Event[]): void {
  movePaddles(state, input, events);
  if (state.isOver) return;
  if (state.phase === 'serve') return stepServe(state, events);
  if (state.phase === 'break') return stepBreak(state, events);

  for (const ball of state.balls) moveBall(state, ball, events);
  if (state.hasPickups) stepPickups(state, events);
  scoreGoals(state, events);
}
