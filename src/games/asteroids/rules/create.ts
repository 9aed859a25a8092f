import { difficultyIn } from '../../../contract/difficulty';
import { TOP_RANK } from '../../../contract/rank';
import { createBaseState, type Setup } from '../../../contract/rules';
import { zeroes } from '../../../engine/sim/list';
import { DIFFICULTY_SPECS } from '../content/difficulties';
import { MODE_IDS, MODES } from '../content/modes';
import { MODEL_IDS } from '../content/ships';
import { twistIdOf, TWISTS } from '../content/twists';
import { fieldFor } from './arena';
import { startLesson } from './lesson';
import { startRound } from './rounds';
import { createShip } from './ships';
import { COUNTS, noSteering, type Ship, type State } from './state';
import { BUILD, LIVES } from './tuning';

export function create(setup: Setup): State {
  const mode = MODE_IDS.find((id) => id === setup.mode) ?? 'arcade';
  const twist = mode === 'daily' ? twistIdOf(setup.seed) : null;
  const { model, upgrade } = twist
    ? TWISTS[twist]
    : { model: MODEL_IDS.find((id) => id === setup.options.ship) ?? 'dart' };
  // Each ship needs a list of its own, since its traits are cached by that list.
  const fitted = (): Ship['upgrades'] => (upgrade ? [{ id: upgrade, level: BUILD.mostLevel }] : []);
  const difficulty = difficultyIn(setup);
  const { ships, lives, hasLesson } = MODES[mode];
  const state: State = {
    ...createBaseState(setup.seed, fieldFor(setup.screen, ships)),
    mode,
    difficulty,
    seed: setup.seed,
    rank: setup.rank ?? TOP_RANK,
    twist,
    costlyRounds: [],
    steering: noSteering(),
    lives: Math.min(LIVES.most, lives + DIFFICULTY_SPECS[difficulty].extraLives),
    lesson: null,
    round: 1,
    roundTicks: 0,
    restTicks: 0,
    arrivals: 0,
    arrivalTicks: 0,
    rocksToCome: 0,
    rockWaitTicks: 0,
    isRoundFlawless: true,
    chain: 0,
    chainTicks: 0,
    swapFor: null,
    nextId: 0,
    ships: Array.from({ length: ships }, () => createShip(model, fitted())),
    rocks: [],
    comingRocks: [],
    enemies: [],
    bullets: [],
    missiles: [],
    blasts: [],
    enemyShots: [],
    enemyMissiles: [],
    pickups: [],
    counts: zeroes(COUNTS),
  };
  if (setup.isFirstRun && hasLesson) startLesson(state);
  else startRound(state, 1);
  return state;
}
