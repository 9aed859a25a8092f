// Lengths are in world units and speeds in units a second.
import type { MissileTuning } from '../../../engine/sim/homing';
import { secondsToTicks } from '../../../engine/sim/time';

export const FIELD = {
  /** Every shape of screen gets the same area, so rocks are equally dense on all. */
  area: 800 * 600,
  /** Its width over its height. */
  leastShape: 0.7,
  mostShape: 2.2,
};

/** A run that ends at its win, with no overtime, pays `pointsWhenSpare` for each ship left. */
export const LIVES = { most: 5, pointsWhenFull: 2000, pointsWhenSpare: 5000 };

/** With its steering unchanged for this long, a daily's ship scores nothing. */
export const IDLE_TICKS = secondsToTicks(5);

export const BUILD = { slots: 6, mostLevel: 3, choices: 3 };

export const CHAIN = {
  /** The kills at which the multiplier becomes 1, 2, 3 and so on. */
  steps: [0, 15, 40, 75, 120, 180, 260, 360],
  lapseTicks: secondsToTicks(4),
};

export const LESSON = {
  /** From the field's centre. */
  ringOffset: { x: -170, y: 110 },
  rockOffset: { x: 20, y: 160 },
  ringRadius: 55,
  stepTicks: secondsToTicks(10),
  doneTicks: secondsToTicks(1.2),
};

export const SHIP = {
  keyTurnRate: 4,
  /** A stick gives the heading itself and cannot overshoot, so it turns faster than a key. */
  stickTurnRate: 13,
  acceleration: 300,
  topSpeed: 250,
  /** The share of its speed that it loses a second. */
  drag: 0.9,
  /** Drag alone would never quite stop it. */
  braking: 24,
  /** Done to whatever it flies into. */
  crashDamage: 3,
  /** Half the gap between two ships at the start. */
  spawnOffset: 45,
  safeTicks: secondsToTicks(1.5),
};

export const RESPAWN = {
  delayTicks: secondsToTicks(1.4),
  clearance: 75,
  /** After this long, whatever is in the way is pushed aside. */
  pushAfterTicks: secondsToTicks(2.6),
  pushSpeed: 260,
  /** How far from the centre a ship comes back in a boss fight, as a share of the field's width. */
  awayFromBoss: 0.33,
};

export const REVIVE = {
  radius: 80,
  ticks: secondsToTicks(1.2),
  /** After this long, a wreck comes back by itself if there is a spare ship. */
  waitTicks: secondsToTicks(7),
};

export const JUMP = {
  cooldownTicks: secondsToTicks(6),
  safeTicks: secondsToTicks(1),
  placesTried: 16,
  /** As a share of the field. */
  edgeMargin: 0.15,
  /** The place that it leaves counts as a rock of this radius, so that it lands elsewhere. */
  departureRadius: 80,
};

export const GUN = {
  speed: 400,
  lifeTicks: secondsToTicks(1),
  cooldownTicks: secondsToTicks(0.22),
  barrelGap: 11,
  spreadAngle: 0.2,
  scatterAngle: 0.3,
  scatterLifeTicks: secondsToTicks(0.33),
  bounceReach: 170,
  bounceLifeTicks: secondsToTicks(0.5),
  /** The share of its damage that a bullet keeps as it glances off. */
  bounceDamage: 0.5,
};

/** A shot is turned by at most this angle to meet a target. */
export const AIM_ASSIST = { mostAngle: 0.42 };
/** A heavy shot. Out of so many volleys, the `bolts` trait says how many fire one. */
export const BOLT = { volleys: 12, damage: 3, pierces: 3 };
/** A seeking bullet looks this often for a target within this reach, and this angle of its course. */
export const SEEKING = { everyTicks: 8, reach: 130, mostAngle: 1.6 };
export const BLAST = { radius: 60, damage: 2, fuseTicks: secondsToTicks(0.12) };

export const STRIKE = {
  splinterLifeTicks: secondsToTicks(0.35),
  arcReach: 140,
  chillTicks: secondsToTicks(0.4),
};

export const BOMB = {
  everyTicks: secondsToTicks(3),
  lifeTicks: secondsToTicks(7),
  speed: 25,
  tripRadius: 22,
  blastRadius: 70,
};

export const RAM = {
  leastSpeed: 70,
  rechargeTicks: secondsToTicks(18),
  safeTicks: secondsToTicks(0.7),
  blastRadius: 90,
};

/** `spin` is in radians a second. */
export const ORBITS = { drones: { radius: 42, spin: -1.5 }, blades: { radius: 62, spin: 4.5 } };

/** Each time is that of a device at its first level. */
export const DEVICE = {
  droneTicks: secondsToTicks(0.8),
  droneReach: 230,
  bladeTicks: secondsToTicks(0.05),
  bladeReach: 8,
  salvoTicks: secondsToTicks(4.5),
  novaTicks: secondsToTicks(3),
  novaLifeTicks: secondsToTicks(0.6),
  flameTicks: secondsToTicks(0.15),
  flameSpeed: 200,
  flameAngle: 0.4,
  flameLifeTicks: secondsToTicks(0.7),
  zapTicks: secondsToTicks(3),
  zapReach: 70,
  deflectorTicks: secondsToTicks(200),
  /** Of the repulsor and the stasis field. */
  fieldReach: 115,
};

/** A rock's radius walks at random from corner to corner. These are shares of its scale. */
export const ROCK_SHAPE = { leastRadius: 0.42, mostRadius: 0.8, stride: 0.2, leastArea: 0.95 };

export const ROUND = {
  /** No rock's centre starts nearer to the field's. */
  clearance: 215,
  fastestPace: 3.5,
  /** The last part of a rest, in which the next round is named. */
  announceTicks: secondsToTicks(2.4),
};

/** Classic's rounds. A gain is for each round. */
export const CLASSIC = {
  /** A pace multiplies the speed of rocks. */
  firstPace: 0.7,
  paceGain: 0.24,
  firstRocks: 5,
  rockGain: 2,
  restTicks: secondsToTicks(2.6),
};

/** The rounds of a run through the sectors. A gain is for each round, unless it says otherwise. */
export const WAVE = {
  firstPace: 0.7,
  paceGain: 0.08,
  overtimePaceGain: 0.1,
  firstRocks: 9,
  /** Builds grow faster and faster, and so must the rocks: this multiplies their number. */
  rockGrowth: 1.105,
  mostRocks: 60,
  /** A boss round has this many times as many, for cover. The boss takes the rest with it. */
  bossRocks: 3,
  bossLoad: 0.7,
  /** On the field as a round starts. The rest come one by one. */
  openingRocks: 5,
  rockGapTicks: secondsToTicks(2),
  rockWarningTicks: secondsToTicks(1.1),
  /** Below the low load of targets a rock is sent at once; at the crowded load none is. */
  lowLoad: 10,
  crowdedLoad: 15,
  loadGain: 0.48,
  comingRockLoad: 1.6,
  firstEnemies: 1,
  enemyGain: 0.45,
  mostEnemies: 14,
  /** The first arrivals are of the round's new kind; the rest, of the last few kinds met. */
  featuredArrivals: 2,
  raiderKinds: 5,
  firstEnemyTicks: secondsToTicks(7),
  enemyGapTicks: secondsToTicks(1.5),
  /** Enemies come in step with the rocks, and the last when this share of those has. */
  lastEnemyShare: 0.7,
  restTicks: secondsToTicks(3.3),
  bossRestTicks: secondsToTicks(5.6),
};

/** A row for each sector, and a last for overtime. `reload` multiplies the time between volleys. */
export const THREATS = [
  { health: 1, reload: 1.15, shotSpeed: 0.9, rockSpeed: 1 },
  { health: 1.2, reload: 1.1, shotSpeed: 1, rockSpeed: 0.9 },
  { health: 1.9, reload: 0.8, shotSpeed: 1.1, rockSpeed: 1 },
  { health: 5.5, reload: 0.2, shotSpeed: 2, rockSpeed: 1.5 },
  { health: 7.5, reload: 0.18, shotSpeed: 2.05, rockSpeed: 1.5 },
];

/** When no more targets than this are left in a round, the rocks make for the ship. */
export const LAST_ROCKS = { count: 7, speed: 112, agility: 1.1 };

export const ENEMY = {
  warningTicks: secondsToTicks(1.8),
  /** An enemy neither arrives nor fires while a ship is this near to its hull. */
  clearance: 55,
  /** None arrives within this share of the field from an edge, which would cut its mark in two. */
  edgeMargin: 0.12,
  /** How fast the warning mark of a coming enemy slides away from a ship. */
  markSpeed: 110,
  firstShotTicks: secondsToTicks(0.8),
  shotSpeed: 150,
  shotRange: 380,
  /** For a mine that is released, and a phantom that comes back. */
  shortWarningTicks: secondsToTicks(0.6),
  blinkDistance: 210,
};

export const LANCE = { speeds: [520, 560, 600, 640], range: 560 };
export const EMBER = { startRadius: 44, speed: 120, range: 130 };

export const BOSS = {
  /** How far a part reaches beyond its mount. */
  partReach: 53,
  regrowTicks: secondsToTicks(1),
  /** The share of a dash's extra speed that it loses a second. */
  braking: 1.3,
};

/** Counted from the start of a round, or of a boss's phase. */
export const WEAR = {
  /** After this, hits count for more: twice after one step, three times after two, and so on. */
  freshTicks: secondsToTicks(20),
  stepTicks: secondsToTicks(10),
  /** The rocks that have not been sent by now never come. */
  lastRockTicks: secondsToTicks(25),
};

export const HAZARD = {
  /** An aimed hazard starts this far short of the ship. */
  runUp: 300,
  crushDamage: 3,
  pullReach: 380,
  /** So that mines cannot be farmed for points. */
  mostInRound: 24,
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

export const MISSILE = {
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

export const PICKUP = {
  /** For each large or medium rock. */
  dropChance: 0.07,
  lifeTicks: secondsToTicks(11),
  powerTicks: secondsToTicks(12),
  speed: 22,
  reach: 30,
  pullRadius: 105,
  pullSpeed: 300,
};
