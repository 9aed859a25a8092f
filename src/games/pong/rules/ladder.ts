// The climb: who comes next, the perks on offer, the ending and overtime.
import { offerOvertime, OVERTIME, type Offer } from '../../../contract/offers';
import { cycle } from '../../../engine/sim/list';
import { RIVAL_IDS, RIVALS, type RivalId } from '../content/opponents';
import type { PerkId } from '../content/perks';
import type { Event } from './events';
import { beginMatch, isVictory, leaderOf } from './match';
import type { State } from './state';
import { MATCH } from './tuning';

/** An offer's choices are these, and the id of each held perk that could make way. */
const TAKE = 'take';
export const DECLINE = 'decline';

/** In overtime the rivals come round again. */
export function rivalAt(rung: number): RivalId {
  return cycle(RIVAL_IDS, rung - 1);
}

export function perkAt(rung: number): PerkId {
  return RIVALS[rivalAt(rung)].perk;
}

/** Which match of overtime this is, from 1; or 0 before it. */
export function overtimeMatch({ rung }: State): number {
  return Math.max(0, rung - RIVAL_IDS.length);
}

export function rungsBeaten(state: State): number {
  return state.phase === 'break' && leaderOf(state) === 0 ? state.rung : state.rung - 1;
}

/** A rival brings its court and its perk. */
export function seatRival(state: State, id: RivalId): void {
  if (state.opponent) state.opponent.id = id;
  state.court = RIVALS[id].court;
  state.paddles[1].perks = [RIVALS[id].perk];
}

function climb(state: State, events: Event[]): void {
  state.rung++;
  seatRival(state, rivalAt(state.rung));
  beginMatch(state);
  events.push({ kind: 'nextRung' });
}

function offerPerk(state: State, events: Event[]): void {
  const { perks } = state.paddles[0];
  if (perks.includes(perkAt(state.rung))) return climb(state, events);
  const accepts = perks.length < MATCH.mostPerks ? [TAKE] : perks;
  state.offer = { kind: 'perk', choices: [...accepts, DECLINE] };
  events.push({ kind: 'offer' });
}

/** One tick of the break after a rung is won. */
export function stepBreak(state: State, events: Event[]): void {
  if (state.offer) return;
  if (state.waitTicks > 0) {
    state.waitTicks--;
  } else if (isVictory(state)) {
    offerOvertime(state);
    events.push({ kind: 'offer' });
  } else {
    offerPerk(state, events);
  }
}

export function choose(state: State, offer: Offer, choice: string, events: Event[]): void {
  if (offer.kind === OVERTIME) return offerPerk(state, events);
  const [paddle] = state.paddles;
  if (choice !== DECLINE) {
    paddle.perks = [...paddle.perks.filter((perk) => perk !== choice), perkAt(state.rung)];
  }
  climb(state, events);
}
