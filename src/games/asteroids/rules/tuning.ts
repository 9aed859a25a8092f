// Lengths are in world units and speeds in units a second.
import type { MissileTuning } from '../../../engine/sim/homing';
import { secondsToTicks } from '../../../engine/sim/time';
import type { EnemyKind, PickupKind, RockSize } from './state';

/** Every shape of screen gets the same room, so rocks are equally dense on all. */
export const FIELD_AREA = 800 * 600;

export const LIVES = {
  atStart: { arcade: 3, classic: 1, coop: 5, daily: 3 },
  pointsForExtra: 10_000,
  /** Points grow with the square of the round: with no limit, late rounds could not be lost. */
  mostExtraInRound: 2,
};

export const SHIP = {
  keyTurnRate: 4,
  /** A stick names the heading outright, so the nose can follow it far faster than a key. */
  stickTurnRate: 13,
  acceleration: 300,
  topSpeed: 250,
  /** The share of its speed that it loses a second. */
  drag: 0.9,
  /** Drag alone would never quite stop it. */
  braking: 24,
  nose: 22.5,
  rammingDamage: 3,
  /** Half the gap between two ships at the start. */
  berthOffset: 45,
  safeTicks: secondsToTicks(1.5),
};

export const RESPAWN = {
  delayTicks: secondsToTicks(1.4),
  clearance: 75,
  /** After this long, whatever is in the way is pushed aside. */
  patienceTicks: secondsToTicks(2.6),
  pushSpeed: 260,
};

export const JUMP = {
  cooldownTicks: secondsToTicks(6),
  safeTicks: secondsToTicks(1),
  placesTried: 16,
  /** The place that it leaves is shunned like a rock of this radius. */
  departureRadius: 80,
};

export const GUN = {
  speed: 400,
  lifeTicks: secondsToTicks(1),
  cooldownTicks: secondsToTicks(0.22),
  rapidCooldownTicks: secondsToTicks(0.11),
  spreadAngle: 0.2,
  piercingHits: 3,
  piercingDamage: 2,
};

interface RockTuning {
  size: number;
  leastCorners: number;
  mostCorners: number;
  points: number;
  speed: number;
  splitsInto?: RockSize;
}

export const ROCKS: Record<RockSize, RockTuning> = {
  large: {
    size: 90,
    leastCorners: 8,
    mostCorners: 14,
    points: 20,
    speed: 34,
    splitsInto: 'medium',
  },
  medium: {
    size: 50,
    leastCorners: 6,
    mostCorners: 10,
    points: 50,
    speed: 60,
    splitsInto: 'small',
  },
  small: { size: 25, leastCorners: 5, mostCorners: 8, points: 100, speed: 88 },
};

/** A rock's radius walks at random from corner to corner. These are shares of its size. */
export const ROCK_SHAPE = { leastRadius: 0.42, mostRadius: 0.8, stride: 0.2, leastArea: 0.95 };

export const ROUND = {
  /** No rock's centre starts nearer to the field's. */
  clearance: 215,
  /** Rocks' speeds are multiplied by a pace that grows with each round. */
  firstPace: 0.7,
  paceGain: 0.24,
  fastestPace: 3.5,
  restTicks: secondsToTicks(2.6),
  bossEvery: 5,
  mostArrivals: 8,
  /** The wait for the first enemy of the first round, and for a boss. */
  longWaitTicks: secondsToTicks(15),
  arrivalGapTicks: secondsToTicks(6),
};

interface EnemyTuning {
  points: number;
  health: number;
  speed: number;
  /** Radians a second. One that does not spin faces the way it flies. */
  spin: number;
  /** 0 for one that has no weapon. */
  reloadTicks: number;
  stayTicks: number;
}

const ticks = secondsToTicks;

export const ENEMIES: Record<EnemyKind, EnemyTuning> = {
  saucer: {
    points: 200,
    health: 1,
    speed: 70,
    spin: 2,
    reloadTicks: ticks(1.1),
    stayTicks: ticks(16),
  },
  scout: {
    points: 1000,
    health: 1,
    speed: 110,
    spin: -5,
    reloadTicks: ticks(1.3),
    stayTicks: ticks(14),
  },
  carrier: {
    points: 750,
    health: 5,
    speed: 45,
    spin: 0,
    reloadTicks: ticks(3.2),
    stayTicks: ticks(20),
  },
  mine: { points: 300, health: 2, speed: 115, spin: 3, reloadTicks: 0, stayTicks: Infinity },
  steel: { points: 500, health: 7, speed: 70, spin: 0.7, reloadTicks: 0, stayTicks: Infinity },
  boss: {
    points: 2500,
    health: 70,
    speed: 36,
    spin: 0.5,
    reloadTicks: ticks(1.7),
    stayTicks: Infinity,
  },
};

export const ENEMY = {
  warningTicks: secondsToTicks(1.8),
  /** An enemy neither arrives nor fires while a ship is this near to its hull. */
  clearance: 55,
  /** How fast the mark of a coming enemy gives way to a ship. */
  markSpeed: 110,
  firstShotTicks: secondsToTicks(0.8),
  swerveTicks: secondsToTicks(1.5),
  shotSpeed: 190,
  shotLifeTicks: secondsToTicks(2.2),
  /** The share of the way to its ideal velocity that a mine makes up in a second. */
  mineAgility: 1.4,
  /** The speed that a bullet gives a steel rock. */
  steelKick: 26,
  /** The small saucer's worst aim, in radians, halves when the score reaches `scoutSharpScore`. */
  scoutError: 0.5,
  scoutSharpScore: 40_000,
};

export const BOSS = {
  healthGain: 30,
  ringShots: 12,
  fanAngle: 0.2,
  /** Its missiles run out, so that they cannot be farmed for points. */
  armedVolleys: 30,
  /** The share of its reload time that is left when it is nearly destroyed. */
  desperateReload: 0.55,
};

export const PLAYER_MISSILE: MissileTuning = {
  speed: 300,
  lockedSpeed: 600,
  lockRadius: 110,
  hitRadius: 20,
  turnShare: 0.08,
  wraps: true,
};

/** Slower than a ship even when locked on, so that it can be outflown. */
export const ENEMY_MISSILE: MissileTuning = {
  speed: 135,
  lockedSpeed: 205,
  lockRadius: 100,
  hitRadius: 14,
  turnShare: 0.035,
  wraps: true,
};

export const MISSILES = {
  cooldownTicks: secondsToTicks(0.75),
  fuelTicks: secondsToTicks(3),
  damage: 3,
  /** In choosing a target, an enemy counts as this much nearer and a claimed one as farther. */
  enemyPreference: 400,
  claimedPenalty: 250,
  enemyFuelTicks: secondsToTicks(5),
  /** An enemy's missile passes through rocks until it has flown this long. */
  armingTicks: secondsToTicks(0.7),
  shotPoints: 100,
  luredPoints: 300,
};

export const PICKUPS = {
  /** For each large or medium rock. */
  dropChance: 0.07,
  lifeShare: 0.04,
  lifeTicks: secondsToTicks(11),
  powerTicks: secondsToTicks(12),
  speed: 22,
  reach: 30,
  pullRadius: 105,
  pullSpeed: 300,
};

/** What these enemies always leave behind. */
export const SPOILS: Partial<Record<EnemyKind, PickupKind>> = {
  saucer: 'missiles',
  carrier: 'missiles',
  steel: 'pierce',
  boss: 'life',
};
