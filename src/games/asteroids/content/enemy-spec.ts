// The parts that an enemy is made of. rules/enemies.ts and rules/attacks.ts carry them out.
import type { Polygon } from '../../../engine/sim/polygon';
import type { PickupKind } from './pickups';
import type { Markings } from './shapes';

export type Movement =
  | { kind: 'drift' }
  /** Turns back at the field's edges, so that it is always seen whole. */
  | { kind: 'patrol' }
  /** Turns at random, by up to `mostAngle` radians either way. */
  | { kind: 'swerve'; everyTicks: number; mostAngle: number }
  /** Follows the nearest ship. `agility` is the share of its velocity that it corrects a second. */
  | { kind: 'chase'; agility: number };

export type Attack =
  /** One shot, up to `mostError` radians off the ship. The error halves at `halvingScore`. */
  | { kind: 'shot'; mostError: number; halvingScore?: number }
  /** Shots `gapAngle` radians apart, centred on the ship. */
  | { kind: 'fan'; shots: number; gapAngle: number }
  | { kind: 'ring'; shots: number }
  /** Very fast shots, one behind another. */
  | { kind: 'lance' }
  | { kind: 'missile' }
  | { kind: 'dash'; speed: number }
  /** Releases homing mines. */
  | { kind: 'brood'; mines: number }
  /** Vanishes, and is announced again beside the ship. */
  | { kind: 'blink' };

export interface Weapon {
  reloadTicks: number;
  /** It fixes its aim this long before it fires, and shows what is coming. */
  windUpTicks?: number;
  /** It winds up only when a ship is this near, and firing destroys it. */
  tripRadius?: number;
  /** It makes these in turn, one in each volley. */
  attacks: readonly Attack[];
  /** Other attacks that take over after some volleys, so that nothing can be farmed for points. */
  later?: { afterVolleys: number; attacks: readonly Attack[] };
}

export interface EnemySpec {
  /** Without one it is a raider. A hazard need not be destroyed for the round to end. */
  role?: 'boss' | 'part' | 'hazard';
  points: number;
  health: number;
  speed: number;
  /** Radians a second. */
  spin: number;
  /** It turns to face the ship, at so many radians a second. */
  turnRate?: number;
  movement: Movement;
  weapon?: Weapon;
  /** It leaves after this long. Without it, it stays until it is destroyed. */
  stayTicks?: number;
  /** The speed that a bullet gives it. */
  knockback?: number;
  /** Hits within this angle of its nose do nothing, except while it winds up. */
  shieldAngle?: number;
  isIndestructible?: boolean;
  /** It breaks the rocks in its way. */
  isCrushing?: boolean;
  /** It draws ships and rocks towards it, at up to this speed. */
  pull?: number;
  /** What it always drops. */
  spoils?: PickupKind;
  /** Its last act, when it is destroyed. */
  lastAttack?: Attack;
  /** Destroyed, it blasts rocks and enemies within this radius. */
  blastRadius?: number;
  /** Both drawn and hit. Seen from above, so that it looks right however the screen is turned. */
  hull: Polygon;
  markings: Markings;
  /** A hit on it rings at a higher pitch. */
  isSolidMetal?: boolean;
}
