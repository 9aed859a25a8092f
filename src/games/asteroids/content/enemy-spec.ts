// The parts that an enemy is made of. rules/enemies.ts and rules/attacks.ts carry them out.
import type { Polygon } from '../../../engine/sim/polygon';
import type { PickupKind } from './pickups';
import type { Markings } from './shapes';

export type Movement =
  | { kind: 'drift' }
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
  | { kind: 'missile' };

export interface Weapon {
  reloadTicks: number;
  /** It reloads faster as it weakens, down to this share of the time. */
  leastReloadShare?: number;
  /** It makes these in turn, one in each volley. */
  attacks: readonly Attack[];
  /** Other attacks that take over after some volleys. */
  later?: { afterVolleys: number; attacks: readonly Attack[] };
}

export interface EnemySpec {
  firstRound: number;
  /** A boss comes alone, and only in boss rounds. */
  isBoss?: boolean;
  points: number;
  health: number;
  /** Extra health for each boss round before this one. */
  healthGain?: number;
  speed: number;
  /** Radians a second. One that does not spin faces the way it flies. */
  spin: number;
  movement: Movement;
  weapon?: Weapon;
  /** It leaves after this long. Without it, it stays until it is destroyed. */
  stayTicks?: number;
  /** The speed that a bullet gives it. */
  knockback?: number;
  /** What it always drops. */
  spoils?: PickupKind;
  /** Both drawn and hit. Seen from above, so that it looks right however the screen is turned. */
  hull: Polygon;
  markings: Markings;
  /** A hit on it rings at a higher pitch. */
  isSolidMetal?: boolean;
}
