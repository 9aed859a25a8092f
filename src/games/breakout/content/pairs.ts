import { idsOf } from '../../../engine/sim/list';
import { secondsToTicks } from '../../../engine/sim/time';
import type { Modifiers } from './modifiers';
import type { PerkId } from './perks';

/** Holding both perks, at any tier, adds these modifiers once. Words: `pair.<id>.name` and `.description`. */
interface Pair extends Modifiers {
  perks: readonly [PerkId, PerkId];
}

/** Each perk is in exactly one. */
const TABLE = {
  chainReaction: {
    perks: ['volatile', 'salvage'],
    adds: { blastChance: 0.08, indirectBonus: 3.5 },
  },
  swarm: { perks: ['twin', 'flock'], adds: { extraServeBalls: 1 } },
  goldRush: { perks: ['miner', 'magnet'], adds: { coinChance: 0.15 } },
  deadEye: { perks: ['tightrope', 'sniper'], adds: { comboPerCentreReturn: 6 } },
  trickShot: { perks: ['banker', 'razor'], adds: { bankBonus: 3 } },
  skylight: { perks: ['loft', 'drill'], adds: { aboveBonus: 4 } },
  storm: { perks: ['spark', 'prism'], adds: { sparkChance: 0.25 } },
  wildfire: { perks: ['fever', 'ember'], adds: { feverTicks: secondsToTicks(1) } },
  arsenal: { perks: ['gunner', 'hunter'], adds: { boltsPerReturn: 1 } },
  stillness: { perks: ['monk', 'calm'], adds: { comboTicks: secondsToTicks(1) } },
  followThrough: { perks: ['smash', 'puppeteer'], adds: { comboPerMovingReturn: 4 } },
  cauldron: { perks: ['broad', 'bowl'], adds: { pickupChance: 0.04 } },
  safeBet: { perks: ['net', 'greed'], adds: { pointsScale: 1.2 } },
  steadyHand: { perks: ['catcher', 'painter'], adds: { sameTintBonus: 2.5 } },
  topGear: { perks: ['sprinter', 'overdrive'], adds: { comboPerBrick: 1 } },
  windfall: { perks: ['lucky', 'lasting'], adds: { coinChance: 0.3 } },
  champion: { perks: ['slayer', 'medic'], adds: { pointsScale: 2 } },
  undertow: { perks: ['cellar', 'compass'], adds: { comboKeptShare: 0.25 } },
  marksman: { perks: ['statue', 'bullseye'], adds: { comboPerCentreReturn: 3 } },
  metronome: { perks: ['needle', 'momentum'], adds: { comboPerReturn: 4 } },
} satisfies Record<string, Pair>;

export type PairId = keyof typeof TABLE;
export const PAIRS: Record<PairId, Pair> = TABLE;
export const PAIR_IDS = idsOf(PAIRS);

export function pairOf(perk: PerkId): PairId | undefined {
  return PAIR_IDS.find((id) => PAIRS[id].perks.includes(perk));
}
