import { secondsToTicks } from '../../../engine/sim/time';
import type { Modifiers } from './modifiers';
import type { PerkId } from './perks';

/** Holding both perks, at any tier, adds these modifiers once. Words: `pair.<id>.name` and `.description`. */
interface Pair extends Modifiers {
  perks: readonly [PerkId, PerkId];
}

const TABLE = {
  chainReaction: { perks: ['volatile', 'salvage'], adds: { blastChance: 0.08 } },
  swarm: { perks: ['twin', 'flock'], adds: { extraServeBalls: 1 } },
  goldRush: { perks: ['miner', 'magnet'], adds: { coinChance: 0.15 } },
  deadEye: { perks: ['tightrope', 'sniper'], adds: { comboPerCentreReturn: 6 } },
  trickShot: { perks: ['banker', 'razor'], adds: { bankBonus: 1.5 } },
  skylight: { perks: ['loft', 'drill'], adds: { aboveBonus: 2 } },
  storm: { perks: ['spark', 'prism'], adds: { sparkChance: 0.1 } },
  wildfire: { perks: ['fever', 'ember'], adds: { feverTicks: secondsToTicks(1) } },
  arsenal: { perks: ['gunner', 'hunter'], adds: { boltsPerReturn: 1 } },
  stillness: { perks: ['monk', 'calm'], adds: { comboTicks: secondsToTicks(1) } },
} satisfies Record<string, Pair>;

export type PairId = keyof typeof TABLE;
export const PAIRS: Record<PairId, Pair> = TABLE;
