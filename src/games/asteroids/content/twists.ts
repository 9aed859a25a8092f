import { twistOfDay, type Targets } from '../../../contract/daily';
import { idsOf } from '../../../engine/sim/list';
import { secondsToTicks } from '../../../engine/sim/time';
import { USUAL, type Conditions } from './conditions';
import type { SectorId } from './sectors';
import type { Model } from './ships';
import type { UpgradeId } from './upgrades';

/** Words: `twist.<id>.name` and `.description`. */
interface Twist extends Conditions {
  sector: SectorId;
  model: Model;
  /** The ship starts with this, at its top level. */
  upgrade?: UpgradeId;
  targets: Targets;
}

/** A daily has only five rounds, so they are fuller and faster than Arcade's first five. */
const DAILY = { ...USUAL, model: 'dart', rockScale: 1.4, speedScale: 1.2 } as const;

const TABLE = {
  comets: {
    ...DAILY,
    sector: 'belt',
    hazard: { kind: 'comet', everyTicks: secondsToTicks(3), most: 3, isAimed: true },
    targets: [15_000, 180_000, 290_000],
  },
  storm: {
    ...DAILY,
    sector: 'ice',
    hazard: { kind: 'gale', speed: 130, everyTicks: secondsToTicks(5) },
    targets: [35_000, 220_000, 355_000],
  },
  mines: {
    ...DAILY,
    sector: 'forge',
    hazard: { kind: 'tripMine', everyTicks: secondsToTicks(1.5), most: 7 },
    rockScale: 1,
    targets: [45_000, 230_000, 320_000],
  },
  gravity: {
    ...DAILY,
    sector: 'rift',
    hazard: { kind: 'well', everyTicks: secondsToTicks(1), most: 1 },
    upgrade: 'heavyShot',
    pullScale: 0.5,
    speedScale: 1,
    targets: [45_000, 320_000, 440_000],
  },
  fastRocks: {
    ...DAILY,
    sector: 'belt',
    model: 'wasp',
    speedScale: 2,
    rockScale: 1.7,
    targets: [45_000, 270_000, 365_000],
  },
  saucers: {
    ...DAILY,
    sector: 'belt',
    only: 'saucer',
    raiderScale: 5,
    targets: [80_000, 295_000, 365_000],
  },
  ricochet: {
    ...DAILY,
    sector: 'rift',
    model: 'lancer',
    upgrade: 'ricochet',
    rockScale: 2.8,
    targets: [120_000, 625_000, 775_000],
  },
  blasts: {
    ...DAILY,
    sector: 'ice',
    model: 'bastion',
    upgrade: 'chainBlast',
    rockScale: 3.3,
    speedScale: 1.7,
    targets: [350_000, 840_000, 920_000],
  },
  supplies: {
    ...DAILY,
    sector: 'forge',
    dropScale: 4,
    speedScale: 1.6,
    rockScale: 2.8,
    targets: [300_000, 625_000, 670_000],
  },
} satisfies Record<string, Twist>;

export type TwistId = keyof typeof TABLE;

export const TWISTS: Record<TwistId, Twist> = TABLE;
export const TWIST_IDS = idsOf(TWISTS);

/** Differs from the other games', so that their twists do not change in step. */
const TWIST_STREAM = 3;

export function twistIdOf(seed: number): TwistId {
  return twistOfDay(TWIST_IDS, seed, TWIST_STREAM);
}

export function conditionsOf({ twist }: { twist: TwistId | null }): Conditions {
  return twist ? TWISTS[twist] : USUAL;
}
