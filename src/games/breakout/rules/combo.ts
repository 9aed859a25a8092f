import type { Modifier } from '../content/modifiers';
import type { Event } from './events';
import { isOn, modified } from './modifiers';
import type { State } from './state';
import { COMBO } from './tuning';

/** The combo as players see it. Perks can add fractions, which build up unseen. */
export function comboOf({ combo }: State): number {
  return Math.floor(combo);
}

export function changeCombo(state: State, by: number): void {
  const { counts, timers } = state;
  const feverBefore = Math.floor(state.combo / COMBO.feverStep);
  state.combo = Math.max(0, state.combo + by);
  counts.bestCombo = Math.max(counts.bestCombo, comboOf(state));
  if (Math.floor(state.combo / COMBO.feverStep) <= feverBefore) return;
  timers.fireball = Math.max(timers.fireball, modified(state, 'feverTicks'));
}

export function sustainCombo(state: State): void {
  state.comboTicksLeft = modified(state, 'comboTicks');
}

export function endCombo(state: State, events: Event[]): void {
  const lost = comboOf(state);
  if (lost === 0) return;
  state.combo = Math.floor(
    state.combo * Math.min(COMBO.maxKeptShare, modified(state, 'comboKeptShare')),
  );
  sustainCombo(state);
  events.push({ kind: 'comboEnd', lost });
}

/** Ends the combo if a perk has made this its price. */
export function endComboIf(state: State, price: Modifier, events: Event[]): void {
  if (isOn(state, price)) endCombo(state, events);
}

export function runComboTimer(state: State, events: Event[]): void {
  if (state.comboTicksLeft > 0) state.comboTicksLeft--;
  else endCombo(state, events);
}
