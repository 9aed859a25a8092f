// Every weapon of a player's hits through `strike`, which is what makes upgrades combine.
import type { Point } from '../../../engine/sim/body';
import { at } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import { chance, random } from '../../../engine/sim/random';
import { wrappedDistance } from '../../../engine/sim/wrap';
import { isWindingUp } from './attacks';
import { isBoss } from './bosses';
import { isPresent, nearestTarget } from './contact';
import { damageTarget } from './damage';
import type { Event } from './events';
import { addBlast, addBullet } from './gun';
import { isRock, outlineOf } from './hulls';
import type { State, Target } from './state';
import { traitsOf } from './traits';
import { BLAST, STRIKE } from './tuning';

/** Where a hit comes from, and whose it is. */
interface Source extends Point {
  seat: number;
}

function splinter(state: State, from: Target, seat: number): void {
  const traits = traitsOf(at(state.ships, seat));
  const count = traits.splinters + 1;
  const first = random(state) * FULL_TURN;
  for (let index = 0; index < count; index++) {
    const bullet = addBullet(state, seat, traits, from, first + (index / count) * FULL_TURN);
    Object.assign(bullet, { kind: 'splinter', lifeTicks: STRIKE.splinterLifeTicks });
  }
}

/** Slows the pieces that a rock has just made, or delays an enemy's next attack. */
function chill(state: State, target: Target, firstPiece: number, amount: number): void {
  for (const piece of state.rocks.slice(firstPiece)) {
    piece.velocityX /= 1 + amount;
    piece.velocityY /= 1 + amount;
  }
  if (!isRock(target) && !isBoss(target) && !isWindingUp(target)) {
    target.reloadTicks += Math.round(amount * STRIKE.chillTicks);
  }
}

/** A second-hand hit, by a splinter or an arc, makes no more of either. */
export function strike(
  state: State,
  target: Target,
  source: Source,
  damage: number,
  events: Event[],
  isSecondHand = false,
): void {
  const { seat } = source;
  const traits = traitsOf(at(state.ships, seat));
  const firstPiece = state.rocks.length;
  const healthBefore = target.health;
  const isKill = damageTarget(state, target, source, damage, events, seat);
  const leftPieces = state.rocks.length > firstPiece;
  // Not on a deflected hit: a warden that is never let wind up never drops its shield.
  if (traits.chill > 0 && target.health < healthBefore) {
    chill(state, target, firstPiece, traits.chill);
  }
  if (isKill && traits.blastChance > 0 && chance(state, traits.blastChance))
    addBlast(state, target, BLAST.radius, seat);
  if (isSecondHand) return;
  // Splinters would only hit the pieces that lie on top of them.
  if (isKill && !leftPieces && traits.splinters > 0) splinter(state, target, seat);
  if (traits.arcChance === 0 || !chance(state, traits.arcChance)) return;
  const next = nearestTarget(state, target, STRIKE.arcReach, target.id);
  if (!next) return;
  events.push({ kind: 'arced', from: source, at: next });
  strike(state, next, source, traits.damage, events, true);
}

export function runBlasts(state: State, events: Event[]): void {
  for (const blast of state.blasts) {
    if (blast.lifeTicks === 0 || --blast.lifeTicks > 0) continue;
    events.push({ kind: 'blasted', at: blast, radius: blast.radius });
    for (const target of [...state.rocks, ...state.enemies]) {
      const isThere = isRock(target) ? !target.isBroken : isPresent(target);
      const gap = wrappedDistance(blast, target, state.field) - outlineOf(target).radius / 2;
      if (isThere && gap < blast.radius) strike(state, target, blast, BLAST.damage, events, true);
    }
  }
}
