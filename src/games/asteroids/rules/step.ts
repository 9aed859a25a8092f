import { at, removeWhere } from '../../../engine/sim/list';
import { moveBullets, moveEnemyShots } from './bullets';
import { indexRocks, isDestroyed } from './contact';
import { moveEnemies } from './enemies';
import type { Event } from './events';
import { runGravity } from './hazards';
import type { Input } from './input';
import { runLesson } from './lesson';
import { isSpent, moveEnemyMissiles, moveMissiles } from './missiles';
import { movePickups } from './pickups';
import { awaitRespawn } from './respawn';
import { isBroken, moveRocks } from './rocks';
import { runRound } from './rounds';
import { crashShip, flyShip } from './ships';
import { hasExpired } from './space';
import type { State } from './state';
import { runBlasts } from './strikes';

function movePlayers(state: State, input: Input, events: Event[]): void {
  for (const [seat, ship] of state.ships.entries()) {
    if (ship.isFlying) flyShip(state, ship, seat, at(input, seat), events);
    else awaitRespawn(state, ship, events);
  }
  moveBullets(state, events);
  moveMissiles(state, events);
  runBlasts(state, events);
  // Crashes come last, so that a shot which lands in the same tick saves the ship.
  for (const [seat, ship] of state.ships.entries()) crashShip(state, ship, seat, events);
}

function removeDeadBodies(state: State): void {
  removeWhere(state.rocks, isBroken);
  removeWhere(state.enemies, isDestroyed);
  removeWhere(state.bullets, hasExpired);
  removeWhere(state.missiles, isSpent);
  removeWhere(state.blasts, hasExpired);
  removeWhere(state.enemyShots, hasExpired);
  removeWhere(state.enemyMissiles, isSpent);
  removeWhere(state.pickups, hasExpired);
}

export function step(state: State, input: Input, events: Event[]): void {
  moveRocks(state);
  runGravity(state);
  indexRocks(state);
  moveEnemies(state, events);
  if (!state.isOver) {
    movePlayers(state, input, events);
    if (state.lesson) runLesson(state, events);
    else runRound(state, events);
  }
  // Missiles come before shots: one may break the last rock, and then no shot may hurt.
  moveEnemyMissiles(state, events);
  moveEnemyShots(state, events);
  movePickups(state, events);
  removeDeadBodies(state);
  if (state.lives === 0 && !state.isOver) {
    state.isOver = true;
    // Remove the players' shots, so that nothing scores after the end.
    state.bullets.length = state.missiles.length = state.blasts.length = 0;
  }
}
