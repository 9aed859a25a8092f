// Carries out an enemy's attacks, which are data in content/enemies.ts.
import { cycle } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import { randomBetween } from '../../../engine/sim/random';
import { wrappedBearing } from '../../../engine/sim/wrap';
import type { Attack, Weapon } from '../content/enemy-spec';
import type { Event } from './events';
import { launchEnemyMissile } from './missiles';
import { bodyAt } from './space';
import type { Enemy, Ship, State } from './state';
import { ENEMY } from './tuning';

function attackOfVolley({ attacks, later }: Weapon, volley: number): Attack {
  return cycle(later && volley >= later.afterVolleys ? later.attacks : attacks, volley);
}

/** Fires shots side by side, `gapAngle` radians apart, the middle of them along `aim`. */
function fireShots(state: State, enemy: Enemy, aim: number, shots = 1, gapAngle = 0): void {
  for (let shot = 0; shot < shots; shot++) {
    const body = bodyAt(enemy, aim + (shot - (shots - 1) / 2) * gapAngle, ENEMY.shotSpeed);
    state.enemyShots.push(Object.assign(body, { lifeTicks: ENEMY.shotLifeTicks }));
  }
}

export function fireVolley(
  state: State,
  enemy: Enemy,
  weapon: Weapon,
  ship: Ship,
  events: Event[],
): void {
  const attack = attackOfVolley(weapon, enemy.volleys++);
  const aim = wrappedBearing(enemy, ship, state.field);
  switch (attack.kind) {
    case 'missile':
      return launchEnemyMissile(state, enemy, aim, events);
    case 'shot': {
      const error = attack.mostError / (1 + state.score / (attack.halvingScore ?? Infinity));
      fireShots(state, enemy, aim + randomBetween(enemy, -error, error));
      break;
    }
    case 'fan':
      fireShots(state, enemy, aim, attack.shots, attack.gapAngle);
      break;
    case 'ring':
      fireShots(state, enemy, enemy.heading, attack.shots, FULL_TURN / attack.shots);
      break;
  }
  events.push({ kind: 'enemyFired', at: enemy });
}
