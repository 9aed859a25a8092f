import type { RunStart } from '../../../contract/rules';
import type { Point } from '../../../engine/sim/body';
import type { Attack } from '../content/enemy-spec';
import type { UpgradeId } from '../content/upgrades';
import type { Enemy, Pickup, Rock, Ship } from './state';

/** `at` is the body that it happened to, which may have left the state by now. */
export type Event =
  | RunStart
  | { kind: 'roundStarted' | 'roundCleared' | 'offered' | 'roundAnnounced' }
  | { kind: 'lifeGained' | 'chainRose' | 'chainSlipped' | 'idleChanged' }
  | { kind: 'lifeCashed'; points: number }
  | {
      kind: 'fired' | 'shipSpawned' | 'shipLost' | 'shieldBroken' | 'revived' | 'rammed' | 'nova';
      at: Ship;
    }
  | { kind: 'upgraded'; at: Ship; id: UpgradeId }
  | { kind: 'jumped'; at: Ship; from: Point }
  | { kind: 'arced' | 'zapped'; at: Point; from: Point }
  | { kind: 'blasted'; at: Point; radius: number }
  | { kind: 'rockBroken'; at: Rock; points: number }
  | { kind: 'rockCracked' | 'deflected' | 'lessonPassed'; at: Point }
  | { kind: 'enemyWarned' | 'enemyArrived' | 'enemyWindsUp' | 'enemyLeft' | 'bossPhase'; at: Enemy }
  | { kind: 'enemyFired'; at: Enemy; attack: Attack['kind'] }
  | { kind: 'enemyHurt'; at: Point; enemy: Enemy }
  | { kind: 'enemyDestroyed'; at: Enemy; points: number }
  | { kind: 'missileLaunched' | 'enemyMissileLaunched'; at: Point }
  | { kind: 'missileBurst' | 'enemyMissileBurst'; at: Point }
  | { kind: 'missileShot' | 'missileLured'; at: Point; points: number }
  | { kind: 'pickupTaken'; at: Pickup };
