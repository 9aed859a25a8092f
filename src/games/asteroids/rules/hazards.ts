// What a sector does to the field: comets, gales, mines and wells.
import { FULL_TURN } from '../../../engine/sim/math';
import { cos } from '../../../engine/sim/portable';
import { random } from '../../../engine/sim/random';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { DIFFICULTY_SPECS } from '../content/difficulties';
import { ENEMIES } from '../content/enemies';
import type { Hazard } from '../content/sectors';
import { conditionsOf } from '../content/twists';
import { addEnemy } from './arrivals';
import type { Event } from './events';
import { attract, moveAlong, nearestShip, placeAt, randomPlace } from './space';
import type { State } from './state';
import { ENEMY, HAZARD } from './tuning';
import { hazardOf, waveStream } from './waves';

/** Which way the present gust blows. */
export function galeHeading(state: State, { everyTicks }: Hazard): number {
  return random(waveStream(state, 'hazard', Math.floor(state.roundTicks / everyTicks))) * FULL_TURN;
}

/** From 0 to 1: each gust rises from calm, and dies away before the wind turns. */
export function galeStrength({ roundTicks }: State, { everyTicks }: Hazard): number {
  return (1 - cos((roundTicks / everyTicks) * FULL_TURN)) / 2;
}

function blow(state: State, heading: number, speed: number): void {
  const stride = speed * TICK_SECONDS;
  for (const rock of state.rocks) moveAlong(rock, heading, stride, state.field);
  for (const ship of state.ships) if (ship.isFlying) moveAlong(ship, heading, stride, state.field);
}

export function runHazard(state: State, events: Event[]): void {
  const hazard = hazardOf(state);
  if (!hazard) return;
  if (hazard.kind === 'gale') {
    return blow(state, galeHeading(state, hazard), hazard.speed * galeStrength(state, hazard));
  }
  const gapTicks = Math.round(hazard.everyTicks * DIFFICULTY_SPECS[state.difficulty].hazardGap);
  const index = state.roundTicks / gapTicks;
  if (!Number.isInteger(index) || index > HAZARD.mostInRound) return;
  if (state.enemies.filter(({ kind }) => kind === hazard.kind).length >= hazard.most) return;
  const source = waveStream(state, 'hazard', index);
  const place = randomPlace(state.field, source, ENEMY.edgeMargin);
  const enemy = addEnemy(state, source, hazard.kind, place);
  const ship = hazard.isAimed && nearestShip(state, enemy);
  if (ship) placeAt(enemy, ship, enemy.heading, -HAZARD.runUp, state.field);
  events.push({ kind: 'enemyWarned', at: enemy });
}

export function runGravity(state: State): void {
  for (const enemy of state.enemies) {
    const pull = (ENEMIES[enemy.kind].pull ?? 0) * conditionsOf(state).pullScale;
    if (pull === 0 || enemy.warningTicks > 0) continue;
    // Half for rocks, so that even the slowest swings by and is never held.
    for (const rock of state.rocks) attract(state, rock, enemy, pull / 2, HAZARD.pullReach);
    for (const ship of state.ships)
      if (ship.isFlying) attract(state, ship, enemy, pull, HAZARD.pullReach);
  }
}
