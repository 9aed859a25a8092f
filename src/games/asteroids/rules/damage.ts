// What becomes of a rock, an enemy or a ship that is hit.
import { rememberPosition, type Point } from '../../../engine/sim/body';
import { polygonsOverlap } from '../../../engine/sim/polygon';
import { randomBetween } from '../../../engine/sim/random';
import { clearTimers } from '../../../engine/sim/timers';
import { ENEMIES } from '../content/enemies';
import { ROCKS } from '../content/rocks';
import type { Event } from './events';
import { SHIP_HULL } from './hulls';
import { dropFromRock, dropPickup } from './pickups';
import { addRock } from './rocks';
import { awardPoints } from './score';
import { courseOf, pushAway } from './space';
import type { Enemy, Rock, Ship, State, Target } from './state';
import { SHIP } from './tuning';
import { isRoundWon } from './waves';

function splitRock(state: State, rock: Rock): void {
  const size = ROCKS[rock.size].splitsInto;
  if (!size) return;
  for (let side = -1; side <= 1; side += 2) {
    const course = courseOf(rock) + side * randomBetween(rock, 0.5, 1.5);
    const piece = addRock(state, rock, size, rock, course);
    // A piece can stick out of its parent's outline, where a ship may be.
    for (const ship of state.ships) {
      if (ship.isFlying && polygonsOverlap(SHIP_HULL, ship, piece.outline, piece, state.field)) {
        pushAway(piece, ship, piece.outline.radius + SHIP_HULL.radius + 1, state.field);
        rememberPosition(piece);
      }
    }
  }
  dropFromRock(state, rock);
}

function breakRock(state: State, rock: Rock, events: Event[]): void {
  rock.isBroken = true;
  state.counts.rocks++;
  splitRock(state, rock);
  const points = awardPoints(state, ROCKS[rock.size].points, events);
  events.push({ kind: 'rockBroken', at: rock, points });
}

function destroyEnemy(state: State, enemy: Enemy, events: Event[]): void {
  state.counts[enemy.kind]++;
  const { spoils } = ENEMIES[enemy.kind];
  if (spoils) dropPickup(state, enemy, spoils);
  const points = awardPoints(state, ENEMIES[enemy.kind].points, events);
  events.push({ kind: 'enemyDestroyed', at: enemy, points });
}

export function damageTarget(
  state: State,
  target: Target,
  at: Point,
  damage: number,
  events: Event[],
): void {
  if ('outline' in target) return breakRock(state, target, events);
  target.health = Math.max(0, target.health - damage);
  if (target.health === 0) destroyEnemy(state, target, events);
  else events.push({ kind: 'enemyHurt', at, enemy: target });
}

/** Every hazard asks this, so nothing can hurt a player who has already won the round. */
export function isVulnerable(state: State, ship: Ship): boolean {
  return ship.isFlying && ship.safeTicks === 0 && !isRoundWon(state);
}

export function hurtShip(state: State, ship: Ship, events: Event[]): void {
  if (!isVulnerable(state, ship)) return;
  if (ship.powerTicks.shield > 0) {
    ship.powerTicks.shield = 0;
    ship.safeTicks = SHIP.safeTicks;
    events.push({ kind: 'shieldBroken', at: ship });
    return;
  }
  ship.isFlying = state.isRoundFlawless = false;
  ship.downTicks = ship.thrust = 0;
  clearTimers(ship.powerTicks);
  state.lives = Math.max(0, state.lives - 1);
  events.push({ kind: 'shipLost', at: ship });
}
