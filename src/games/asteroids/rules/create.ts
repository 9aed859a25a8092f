import { createBaseState, type Setup } from '../../../contract/rules';
import type { Size } from '../../../engine/sim/body';
import { elongation } from '../../../engine/sim/field';
import { zeroes } from '../../../engine/sim/list';
import { MODE_IDS, MODES } from '../content/modes';
import { startRound } from './rounds';
import { createShip } from './ships';
import { COUNTS, type State } from './state';
import { FIELD } from './tuning';

function fieldFor(screen: Size): Size {
  const height = Math.round(Math.sqrt(FIELD.area / elongation(screen)));
  return { width: Math.round(height * elongation(screen)), height };
}

export function create(setup: Setup): State {
  const mode = MODE_IDS.find((id) => id === setup.mode) ?? 'arcade';
  const state: State = {
    ...createBaseState(setup.seed, fieldFor(setup.screen)),
    mode,
    seed: setup.seed,
    lives: MODES[mode].lives,
    round: 1,
    restTicks: 0,
    arrivals: 0,
    arrivalTicks: 0,
    livesEarnedInRound: 0,
    isRoundFlawless: true,
    nextId: 0,
    ships: Array.from({ length: MODES[mode].ships }, createShip),
    rocks: [],
    enemies: [],
    bullets: [],
    missiles: [],
    enemyShots: [],
    enemyMissiles: [],
    pickups: [],
    counts: zeroes(COUNTS),
  };
  startRound(state, 1);
  return state;
}
