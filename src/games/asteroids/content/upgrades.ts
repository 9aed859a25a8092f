// Words: `upgrade.<id>.name` and `.description`.
import type { BadgeLook, Color } from '../../../engine/render/colors';
import { idsOf } from '../../../engine/sim/list';
import { circle } from './shapes';
import type { Gain } from './traits';

interface UpgradeSpec {
  /** The rank that opens it, if it is not open from the start. */
  rank?: number;
  /** What each level adds to the ship's traits. */
  gain: Gain;
  badge: BadgeLook;
  /** How it shows on the ship: SVG path data, stroked on both sides of the nose's axis. */
  fitting: string;
}

/** A family of upgrades shares a colour. */
const family =
  (color: Color) =>
  (gain: Gain, symbol: string, fitting: string): UpgradeSpec => ({
    gain,
    badge: { symbol, color },
    fitting,
  });

const fromRank = (rank: number, spec: UpgradeSpec): UpgradeSpec => ({ ...spec, rank });

const gun = family('amber');
const ammunition = family('violet');
const device = family('mint');
const defence = family('sky');
const reward = family('gold');

const TABLE = {
  twinGun: gun({ barrels: 1, fireRate: -0.08 }, 'M-3 7V-7M3 7V-7', 'M4 8H20'),
  scatterGun: gun({ scatterPairs: 1 }, 'M0 6-7-2M0 6 7-2M-3-6v.1M3-6v.1', 'M2 9 13 16'),
  rearGun: gun({ rearShots: 1 }, 'M0-7V7M-4 3 0 7 4 3', 'M-12 2H-23'),
  broadside: gun({ flankShots: 1 }, 'M-8 0H8M-5-3-8 0-5 3M5-3 8 0 5 3', 'M-5 11V21'),
  overclock: gun({ fireRate: 0.3 }, 'M-5-1 0-6 5-1M-5 6 0 1 5 6', 'M-9 5-6 9M-5 4-2 8'),
  capacitor: fromRank(11, gun({ bolts: 3 }, 'M-3-6V6M3-6V6M-8 0h5M8 0H3', 'M17 3v5M21 2v5')),
  railGun: fromRank(19, gun({ shotSpeed: 0.35, damage: 0.2 }, 'M0 8V-8M-5 7V0M5 7V0', 'M14 3H32')),

  heavyShot: ammunition({ damage: 0.6 }, 'M-4 7V-2Q0-12 4-2V7z', 'M8 6h6v3H8z'),
  drill: ammunition({ pierces: 1 }, 'M-5-6H5L0 8zM-3-1H3', 'M22 4 31 0'),
  ricochet: ammunition({ bounces: 1 }, 'M-7-5-1 6 6-5M2-5H6V-1', 'M-2 13 2 17 6 13'),
  seeker: fromRank(
    17,
    ammunition({ seeking: 1.1 }, 'M-5 7Q-6-4 6-4M3-7 6-4 3-1', 'M10 5Q18 14 23 9'),
  ),
  splinter: fromRank(
    19,
    ammunition({ splinters: 1 }, 'M0-3V-8M3 2 7 5M-3 2-7 5', 'M-12 14-10 20M-12 14-18 18'),
  ),
  chainBlast: ammunition(
    { blastChance: 0.15 },
    'M0-8 2-2 8 0 2 2 0 8-2 2-8 0-2-2z',
    'M-8 17a2.5 2.5 0 1 0 0 .01',
  ),
  arc: fromRank(13, ammunition({ arcChance: 0.22 }, 'M3-8-4 1H4L-3 8', 'M0 10 4 14 0 17 4 21')),
  frost: fromRank(
    5,
    ammunition({ chill: 0.35 }, 'M0-8V8M-7-4 7 4M-7 4 7-4', 'M-16 8-22 12M-21 7-17 13'),
  ),

  drone: device({ drones: 1 }, 'M0-7 5 2H-5zM-6 6H6', 'M-10 12v4h4'),
  blades: device({ blades: 1 }, 'M-7 0A7 7 0 0 1 3-6M7 0A7 7 0 0 1-3 6M0 0v.1', 'M-3 13Q5 15 9 10'),
  swarm: device({ salvoMissiles: 1 }, 'M-5 6V-1M0 3V-7M5 6V-1', 'M-13 17H-1'),
  nova: fromRank(
    5,
    device(
      { novaShots: 7 },
      'M0-8v3M0 8V5M-8 0h3M8 0H5M-5-5l1 1M5 5 4 4M5-5 4-4M-5 5-4 4',
      circle(-2, 6),
    ),
  ),
  bombs: fromRank(
    13,
    device({ bombRate: 1 }, `${circle(0, 5)}M3-4 6-7`, 'M-16 5a2.5 2.5 0 1 0 0 .01'),
  ),
  afterburner: device({ flameRate: 1, thrust: 0.15 }, 'M0-8Q9 4 0 7-8 4-2-2z', 'M-12 7-22 9V4'),

  ram: defence({ ramRate: 1 }, 'M-7 0 0-7 7 0M0-1V7', 'M15 13 29 0'),
  deflector: defence({ deflectorRate: 1 }, 'M0-7 6-4V4L0 7-6 4V-4z', 'M-14 15-19 10'),
  flak: defence({ zapRate: 1 }, 'M-6-6 6 6M-6 6 6-6M0-7v.1M0 7v.1', 'M-1 8 3 18h3'),
  repulsor: defence(
    { repulsion: 85 },
    'M-3-4Q-6 0-3 4M3-4Q6 0 3 4M-6-6Q-10 0-6 6M6-6Q10 0 6 6',
    'M-9 21Q0 24 9 18',
  ),
  stasis: fromRank(11, defence({ stasis: 0.7 }, 'M-5-7H5L-5 7H5z', 'M-20 15-15 20')),
  warpBlast: fromRank(
    17,
    defence(
      { jumpRate: 0.4, jumpBlastRadius: 80 },
      `${circle(0, 7)}M0-3V3M-3 0H3`,
      'M-15 12-26 16',
    ),
  ),

  magnet: reward({ pickupReach: 0.8, powerTime: 0.35 }, 'M-5-6V1A5 5 0 0 0 5 1V-6', 'M12 7v5h5'),
  salvage: reward({ dropRate: 0.3 }, 'M-6-4H6V6H-6zM-6 0H6M-2-7H2', 'M-9 9h5v5h-5z'),
  bounty: reward({ chainGain: 1 }, 'M-7 6-2 0 1 3 7-5M3-6H7V-2', 'M-14 12 8 5'),
};

export type UpgradeId = keyof typeof TABLE;

export const UPGRADES: Record<UpgradeId, UpgradeSpec> = TABLE;
export const UPGRADE_IDS = idsOf(UPGRADES);

/** Those that do most for each other. A card says so when its partner is held. */
export const PAIRS: readonly (readonly [UpgradeId, UpgradeId])[] = [
  ['ricochet', 'drill'],
  ['seeker', 'rearGun'],
  ['seeker', 'broadside'],
  ['seeker', 'nova'],
  ['chainBlast', 'splinter'],
  ['chainBlast', 'swarm'],
  ['arc', 'overclock'],
  ['arc', 'blades'],
  ['heavyShot', 'twinGun'],
  ['heavyShot', 'drone'],
  ['ram', 'afterburner'],
  ['magnet', 'salvage'],
  ['frost', 'repulsor'],
  ['stasis', 'flak'],
  ['capacitor', 'overclock'],
  ['railGun', 'scatterGun'],
];
