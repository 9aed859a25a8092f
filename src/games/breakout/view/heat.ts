// How the combo shows: the ball, paddle, music and world all rise with it.
import type { Color } from '../../../engine/render/colors';
import { at } from '../../../engine/sim/list';
import type { State } from '../rules/state';

/** The combo at which each tier starts, and its colour. */
const TIERS: readonly { from: number; color: Color }[] = [
  { from: 0, color: 'coral' },
  { from: 10, color: 'amber' },
  { from: 25, color: 'gold' },
  { from: 50, color: 'mint' },
  { from: 100, color: 'sky' },
  { from: 200, color: 'violet' },
];
const HALF_HEAT_COMBO = 30;

export function tierOf(combo: number): number {
  return TIERS.findLastIndex(({ from }) => combo >= from);
}

export function heatColor({ combo }: State): Color {
  return at(TIERS, tierOf(combo)).color;
}

/** From 0 towards 1. It never gets there, as the combo has no cap. */
export function heatOf({ combo }: State): number {
  return combo / (combo + HALF_HEAT_COMBO);
}
