import type { RunStart } from '../../../contract/rules';
import type { Point } from '../../../engine/sim/body';
import type { Enemy, Pickup, Rock, Ship } from './state';

/** `at` is the body that it happened to, which may have left the state by now. */
export type Event =
  | RunStart
  | { kind: 'roundStarted' | 'roundCleared' | 'lifeGained' }
  | { kind: 'fired' | 'shipSpawned' | 'shipLost' | 'shieldBroken'; at: Ship }
  | { kind: 'jumped'; at: Ship; from: Point }
  | { kind: 'rockBroken'; at: Rock; points: number }
  | { kind: 'enemyWarned' | 'enemyArrived' | 'enemyFired' | 'enemyLeft'; at: Enemy }
  | { kind: 'enemyHurt'; at: Point; enemy: Enemy }
  | { kind: 'enemyDestroyed'; at: Enemy; points: number }
  | { kind: 'missileLaunched' | 'enemyMissileLaunched' | 'enemyMissileBurst'; at: Point }
  | { kind: 'missileBurst'; at: Point }
  | { kind: 'missileShot' | 'missileLured'; at: Point; points: number }
  | { kind: 'pickupTaken'; at: Pickup };
