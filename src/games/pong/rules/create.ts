import { createBaseState, type Setup } from '../../../contract/rules';
import type { Size } from '../../../engine/sim/body';
import { elongation } from '../../../engine/sim/field';
import { at, zeroes } from '../../../engine/sim/list';
import { pick, type RandomSource } from '../../../engine/sim/random';
import { DAILY_RIVALS, DAILY_TWISTS } from '../content/daily';
import { LEVEL_IDS, type OpponentId } from '../content/opponents';
import type { TwistId } from '../content/twists';
import { createAi } from './ai';
import { rivalAt } from './ladder';
import { prepareServe } from './match';
import { createPaddle, fullHalfLength } from './paddle';
import { COUNTS, MODES, SEATS, type State } from './state';
import { COURT, MATCH, SERVE } from './tuning';

function chooseOpponent({ mode, options }: Setup, source: RandomSource): OpponentId | undefined {
  if (mode === 'versus') return undefined;
  if (mode === 'daily') return pick(source, DAILY_RIVALS);
  if (mode === 'match')
    return LEVEL_IDS.find((level) => level === options.level) ?? at(LEVEL_IDS, 0);
  return rivalAt(1);
}

function chooseTwist({ mode, options }: Setup, source: RandomSource): TwistId | null {
  if (mode === 'daily') return pick(source, DAILY_TWISTS);
  return options.party === 'on' ? 'party' : null;
}

function choosePointsToWin({ mode, options }: Setup): number {
  if (mode === 'ladder') return MATCH.ladderPointsToWin;
  return Number(options.points ?? MATCH.pointsToWin);
}

/** The field's long side always lies along x: an upright screen turns the view, not the rules. */
function fitField(screen: Size): Size {
  return { width: Math.round(COURT.breadth * elongation(screen)), height: COURT.breadth };
}

export function createState(setup: Setup, field = fitField(setup.screen)): State {
  const base = createBaseState(setup.seed, field);
  // Reordering these draws would change every daily match.
  const opponentId = chooseOpponent(setup, base);
  const twist = chooseTwist(setup, base);
  const receiver = pick(base, SEATS);
  const state: State = {
    ...base,
    mode: MODES.find((mode) => mode === setup.mode) ?? MODES[0],
    twist,
    opponent: opponentId ? { id: opponentId, ai: createAi(field.height / 2) } : null,
    pointsToWin: choosePointsToWin(setup),
    points: [0, 0],
    worstDeficit: 0,
    phase: 'serve',
    waitTicks: 0,
    receiver,
    rally: 0,
    longestRally: 0,
    paddles: [createPaddle(field, 0), createPaddle(field, 1)],
    balls: [],
    pickups: [],
    nextPickupTicks: 0,
    counts: zeroes(COUNTS),
  };
  for (const paddle of state.paddles) paddle.halfLength = fullHalfLength(state, paddle);
  prepareServe(state, SERVE.longWaitTicks);
  return state;
}
