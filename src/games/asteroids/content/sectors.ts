// Words: `sector.<id>.name` and `.description`. An id is also that of the sector's world.
import { secondsToTicks } from '../../../engine/sim/time';
import type { BossKind } from './bosses';
import type { HazardKind } from './hazards';
import type { RaiderKind } from './raiders';
import type { Material } from './rocks';

export type Hazard =
  /** One comes this often, while there are fewer than `most`. An aimed one crosses a ship's place. */
  | { kind: HazardKind; everyTicks: number; most: number; isAimed?: boolean }
  /** Gusts that carry ships and rocks along, at up to this speed. */
  | { kind: 'gale'; speed: number; everyTicks: number };

interface Sector {
  id: string;
  material: Material;
  hazard: Hazard;
  /** What each of its rounds brings for the first time. The hazard stays until the boss comes. */
  rounds: readonly [RaiderKind, RaiderKind, 'hazard', RaiderKind, BossKind];
}

const TABLE = [
  {
    id: 'belt',
    material: 'stone',
    hazard: { kind: 'comet', everyTicks: secondsToTicks(6), most: 3, isAimed: true },
    rounds: ['saucer', 'mine', 'hazard', 'carrier', 'boss'],
  },
  {
    id: 'ice',
    material: 'ice',
    hazard: { kind: 'gale', speed: 70, everyTicks: secondsToTicks(7) },
    rounds: ['scout', 'rammer', 'hazard', 'splitter', 'frostStar'],
  },
  {
    id: 'forge',
    material: 'magma',
    hazard: { kind: 'tripMine', everyTicks: secondsToTicks(1.5), most: 7 },
    rounds: ['steel', 'warden', 'hazard', 'sniper', 'anvil'],
  },
  {
    id: 'rift',
    material: 'crystal',
    hazard: { kind: 'well', everyTicks: secondsToTicks(1), most: 1 },
    rounds: ['pinwheel', 'hive', 'hazard', 'phantom', 'maw'],
  },
] as const satisfies readonly Sector[];

export type SectorId = (typeof TABLE)[number]['id'];

export const SECTORS: readonly (Sector & { id: SectorId })[] = TABLE;
export const ROUNDS_IN_SECTOR = 5;
export const LAST_ROUND = SECTORS.length * ROUNDS_IN_SECTOR;
