import { secondsToTicks } from '../../../src/engine/sim/time';
import { rules } from '../../../src/games/evade/rules';
import { runTick } from '../../../src/runtime/tick';
import { PHONE } from '../../support/play';

export const start = (seed = 1, options = {}, screen = PHONE) =>
  rules.create({ mode: 'arcade', seed, options, screen });

/** A pilot who holds one turn: 0 is straight ahead, and 1 the tightest circle. */
export const holding = (turn: number) => ({ read: () => ({ turn }) });

/** Flies for so long or until the run is over, and returns the events. */
export function fly(state, seconds: number, pilot = holding(0)) {
  const events = [];
  for (let tick = 0; tick < secondsToTicks(seconds) && !state.isOver; tick++) {
    const choice = state.offer ? pilot.choose?.(state, state.offer) : undefined;
    runTick(rules, state, pilot.read(state), events, choice);
  }
  return events;
}

/** No input, and either key held. A stick that is held still soon flies straight too. */
export const HELD_TURNS = [0, -1, 1];

export const startDaily = (seed: number) =>
  rules.create({ mode: 'daily', seed, options: {}, screen: PHONE });
