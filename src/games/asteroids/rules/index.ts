import { elongation } from '../../../engine/sim/field';
import { itemAt, removeWhere } from '../../../engine/sim/list';
import { randomStream } from '../../../engine/sim/random';
import { TICKS_PER_SECOND } from '../../../engine/sim/time';
import type { Rules, Setup, Stats } from '../../game-rules';
import { moveBullets, moveEnemyShots } from './bullets';
import { indexRocks } from './contact';
import { isGone, moveEnemies } from './enemies';
import type { Event } from './events';
import type { Input } from './input';
import { isSpent, moveEnemyMissiles, moveMissiles } from './missiles';
import { movePickups } from './pickups';
import { isBroken, moveRocks } from './rocks';
import { runRound, startRound } from './rounds';
import { awaitRespawn, crashShip, createShip, flyShip } from './ships';
import { hasExpired } from './space';
import { emptyTally, MODES, schema, type State } from './state';
import { FIELD_AREA, LIVES } from './tuning';

function create(setup: Setup): State {
  const mode = MODES.find((id) => id === setup.mode) ?? 'arcade';
  const height = Math.round(Math.sqrt(FIELD_AREA / elongation(setup.screen)));
  const state: State = {
    tick: 0,
    score: 0,
    isOver: false,
    field: { width: Math.round(height * elongation(setup.screen)), height },
    random: randomStream(setup.seed).random,
    mode,
    seed: setup.seed,
    lives: LIVES.atStart[mode],
    round: 1,
    restTicks: 0,
    arrivals: 0,
    arrivalTicks: 0,
    livesEarnedInRound: 0,
    isRoundFlawless: true,
    nextId: 0,
    ships: mode === 'coop' ? [createShip(), createShip()] : [createShip()],
    rocks: [],
    enemies: [],
    bullets: [],
    missiles: [],
    enemyShots: [],
    enemyMissiles: [],
    pickups: [],
    tally: emptyTally(),
  };
  startRound(state, 1);
  return state;
}

function play(state: State, input: Input, events: Event[]): void {
  state.tally.ticks++;
  for (let seat = 0; seat < state.ships.length; seat++) {
    const ship = itemAt(state.ships, seat);
    if (ship.isFlying) flyShip(state, ship, seat, itemAt(input, seat), events);
    else awaitRespawn(state, ship, events);
  }
  moveBullets(state, events);
  moveMissiles(state, events);
  // Shots first: one that lands in the same tick as a crash saves the ship.
  for (let seat = 0; seat < state.ships.length; seat++) {
    const ship = itemAt(state.ships, seat);
    crashShip(state, ship, events);
  }
}

function removeTheDead(state: State): void {
  removeWhere(state.rocks, isBroken);
  removeWhere(state.enemies, isGone);
  removeWhere(state.bullets, hasExpired);
  removeWhere(state.missiles, isSpent);
  removeWhere(state.enemyShots, hasExpired);
  removeWhere(state.enemyMissiles, isSpent);
  removeWhere(state.pickups, hasExpired);
}

/** Loops that run in every tick count with an index: `for...of` makes an iterator of garbage. */
function step(state: State, input: Input, events: Event[]): void {
  state.tick++;
  moveRocks(state);
  indexRocks(state);
  moveEnemies(state, events);
  if (!state.isOver) {
    play(state, input, events);
    runRound(state, events);
  }
  moveEnemyShots(state, events);
  moveEnemyMissiles(state, events);
  movePickups(state, events);
  removeTheDead(state);
  if (state.lives === 0 && !state.isOver) {
    state.isOver = true;
    // With these gone, nothing that drifts on can score.
    state.bullets.length = state.missiles.length = 0;
  }
}

function stats({ tally: { ticks, ...tally }, round, mode }: State): Stats {
  return {
    ...tally,
    round,
    seconds: Math.floor(ticks / TICKS_PER_SECOND),
    classicRound: mode === 'classic' ? round : 0,
    coopRound: mode === 'coop' ? round : 0,
  };
}

export const rules: Rules<State, Input, Event> = {
  schema,
  create,
  step,
  players: (state) => state.ships.map(({ x, y }) => ({ x, y })),
  stats,
};
