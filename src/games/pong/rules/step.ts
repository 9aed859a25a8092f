import { stepAi } from './ai';
import type { Event } from './events';
import { moveBall } from './flight';
import type { Input } from './input';
import { scoreGoals, stepWait } from './match';
import { movePaddle } from './paddle';
import { stepPickups } from './pickups';
import { skillOf } from './skill';
import type { State } from './state';
import { twistOf } from './twist';

function movePaddles(state: State, input: Input): void {
  const { opponent, paddles } = state;
  movePaddle(state, paddles[0], input[0].drag, input[0].push);
  if (!opponent) return movePaddle(state, paddles[1], input[1].drag, input[1].push);
  const push = stepAi(state, paddles[1], opponent.ai, skillOf(state, opponent.id), state);
  movePaddle(state, paddles[1], 0, push);
}

export function step(state: State, input: Input, events: Event[]): void {
  movePaddles(state, input);
  if (state.isOver) return;
  if (state.phase !== 'rally') return stepWait(state, events);

  for (const ball of state.balls) moveBall(state, ball, events);
  if (twistOf(state).hasPickups) stepPickups(state, events);
  scoreGoals(state, events);
}
