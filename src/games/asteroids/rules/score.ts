import type { Event } from './events';
import { isIdle } from './idle';
import type { State } from './state';
import { CHAIN, LIVES } from './tuning';
import { hasSectors, isBossRound, sectorNumber } from './waves';

/** Classic's: it grows by a half with each round. */
export function roundMultiplier(round: number): number {
  return 1 + (round - 1) / 2;
}

export function chainMultiplier({ chain }: State): number {
  return CHAIN.steps.findLastIndex((links) => chain >= links) + 1;
}

/** Adds points at the present rate, and returns what they came to. */
export function awardPoints(state: State, basePoints: number): number {
  if (isIdle(state)) return 0;
  const { round } = state;
  const rate = hasSectors(state)
    ? sectorNumber(round) * chainMultiplier(state)
    : roundMultiplier(round);
  const points = Math.round(basePoints * rate);
  state.score += points;
  return points;
}

/** Scores a kill, and adds it to the chain. */
export function awardKill(state: State, basePoints: number, events: Event[], links = 1): number {
  const points = awardPoints(state, basePoints);
  if (!hasSectors(state) || isIdle(state)) return points;
  const before = chainMultiplier(state);
  state.chain += links;
  state.chainTicks = CHAIN.lapseTicks;
  const multiplier = chainMultiplier(state);
  state.counts.bestChain = Math.max(state.counts.bestChain, multiplier);
  if (multiplier > before) events.push({ kind: 'chainRose' });
  return points;
}

export function loseChain(state: State): void {
  state.chain = state.chainTicks = 0;
}

/** Too long without a kill, the chain slips back by a step. It holds against a boss. */
export function runChain(state: State, events: Event[]): void {
  if (state.chainTicks === 0 || isBossRound(state.round) || --state.chainTicks > 0) return;
  state.chain = CHAIN.steps[chainMultiplier(state) - 2] ?? 0;
  if (state.chain > 0) state.chainTicks = CHAIN.lapseTicks;
  events.push({ kind: 'chainSlipped' });
}

/** At the most ships, another is paid in points. A migrated save may hold more than the most. */
export function gainLife(state: State, events: Event[]): void {
  if (state.lives >= LIVES.most) {
    events.push({ kind: 'lifeCashed', points: awardPoints(state, LIVES.pointsWhenFull) });
    return;
  }
  state.lives++;
  events.push({ kind: 'lifeGained' });
}
