import { itemAt } from '../../../engine/sim/list';
import type { Rules, Stats } from '../../game-rules';
import { createState } from './create';
import { flyBall } from './flight';
import { judgeGoals, leaderOf, wait } from './match';
import { think } from './mind';
import { skillOf } from './opponents';
import { movePaddle } from './paddle';
import { stepPickups } from './pickups';
import type { Event, Input } from './signals';
import { stateSchema, type State } from './state';

function movePaddles(state: State, input: Input): void {
  const { opponent, paddles } = state;
  movePaddle(state, paddles[0], input[0].drag, input[0].push);
  if (!opponent) return movePaddle(state, paddles[1], input[1].drag, input[1].push);
  const push = think(state, paddles[1], opponent.mind, skillOf(state, opponent.style), state);
  movePaddle(state, paddles[1], 0, push);
}

function step(state: State, input: Input, events: Event[]): void {
  if (state.tick === 0) events.push({ kind: 'matchStart' });
  state.tick++;
  movePaddles(state, input);
  if (state.isOver) return;
  if (state.phase !== 'rally') return wait(state, events);

  for (let index = 0; index < state.balls.length; index++) {
    flyBall(state, itemAt(state.balls, index), events);
  }
  if (state.twist === 'party') stepPickups(state, events);
  judgeGoals(state, events);
}

function stats(state: State): Stats {
  const { feats, longestRally, mode, opponent } = state;
  if (!opponent) {
    // A device's owner may sit at either end, so one seat's feats are not theirs.
    const winner = state.isOver ? leaderOf(state) : undefined;
    return {
      longestRally,
      versusRally: longestRally,
      versusMatches: Number(state.isOver),
      blueWins: Number(winner === 0),
      amberWins: Number(winner === 1),
    };
  }
  return {
    ...feats,
    longestRally,
    pointsPlayed: feats.pointsWon + feats.pointsLost,
    rungs: mode === 'ladder' ? feats.wins : 0,
    dailyWins: mode === 'daily' ? feats.wins : 0,
    expertWins: opponent.style === 'expert' ? feats.wins : 0,
  };
}

export const rules: Rules<State, Input, Event> = {
  schema: stateSchema,
  create: (setup) => createState(setup),
  step,
  players: (state) => state.paddles.map(({ x, y }) => ({ x, y })),
  stats,
};
