// Endless offers perks after each level. One is taken from the sheet, or caught with the paddle.
import { drawChoices } from '../../../contract/offers';
import { isOpenAt } from '../../../contract/rank';
import { randomStream } from '../../../engine/sim/random';
import { PAIR_IDS, pairOf, PAIRS, type PairId } from '../content/pairs';
import { PERK_IDS, PERKS, type PerkId } from '../content/perks';
import type { Event } from './events';
import type { Court, State } from './state';
import { PERK } from './tuning';

export const REROLL = 'reroll';
export const SKIP = 'skip';

export function heldPerks({ perks }: State): PerkId[] {
  return PERK_IDS.filter((id) => perks[id] > 0);
}

export function heldPairs({ perks }: State): PairId[] {
  return PAIR_IDS.filter((id) => PAIRS[id].perks.every((perk) => perks[perk] > 0));
}

export function isPerk(choice: string): choice is PerkId {
  return PERK_IDS.some((id) => id === choice);
}

/** The held perk with which this one, if it were taken, would make a new pair. */
export function waitingPartner({ perks }: State, id: PerkId): PerkId | undefined {
  const pair = pairOf(id);
  if (!pair || perks[id] > 0) return undefined;
  return PAIRS[pair].perks.find((other) => perks[other] > 0);
}

/** Puts perks on offer, and says whether there were any. A reroll passes those just turned down. */
export function offerPerks(
  state: State,
  events: Event[],
  refused: readonly string[] = [],
): boolean {
  const { perks, seed, level, counts } = state;
  const held = heldPerks(state);
  const unlocked = PERK_IDS.filter((id) => isOpenAt(PERKS[id], state.playerRank));
  const open = (held.length < PERK.slots ? unlocked : held).filter(
    (id) => perks[id] < PERK.maxTier,
  );
  // A separate random stream makes a seed's offers the same however the levels were played.
  const source = randomStream(seed + counts.rerolls, -level);
  const fresh = open.filter((id) => !refused.includes(id));
  // A partner seldom comes by luck among so many perks, so a reroll is the way to seek one.
  const sought = refused.length > 0 ? fresh.filter((id) => waitingPartner(state, id)) : [];
  const tokens = drawChoices(source, sought, 1);
  const others = fresh.filter((id) => !tokens.includes(id));
  tokens.push(...drawChoices(source, others, PERK.offerCount - tokens.length));
  if (tokens.length === 0) return false;
  const canReroll = state.rerolls > 0 && open.length > tokens.length;
  state.offer = {
    kind: 'perk',
    choices: [...tokens, ...(canReroll ? [REROLL] : []), SKIP],
    keepsPlaying: true,
  };
  state.catching = { tokens, lane: -1, isArmed: false, ticks: 0 };
  events.push({ kind: 'offer' });
  return true;
}

export function takePerk(state: State, perk: PerkId, events: Event[]): void {
  state.perks[perk]++;
  state.counts.pairs = heldPairs(state).length;
  events.push({ kind: 'perk', perk });
}

export function tokenX(court: Court, lane: number, laneCount: number): number {
  return court.left + (court.width * (lane + 0.5)) / laneCount;
}

/**
 * A token comes down while the player holds the paddle under it. So that a resting thumb takes
 * nothing, the paddle must have been brought there after the offer had been open for a moment.
 */
export function catchToken(state: State, isHolding: boolean): PerkId | undefined {
  const { catching, court, paddle } = state;
  if (!catching) return undefined;
  const { tokens } = catching;
  const lane = tokens.findIndex(
    (_, each) =>
      Math.abs(tokenX(court, each, tokens.length) - paddle.x) < court.width * PERK.catchShare,
  );
  if (lane !== catching.lane) {
    catching.lane = lane;
    catching.isArmed = state.phaseTicks > PERK.graceTicks;
    catching.ticks = 0;
  }
  catching.ticks = isHolding && catching.isArmed && lane >= 0 ? catching.ticks + 1 : 0;
  return catching.ticks >= PERK.catchTicks ? tokens[lane] : undefined;
}
