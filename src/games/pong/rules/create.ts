import { zeroes } from '../../../engine/sim/list';
import type { Size } from '../../../engine/sim/body';
import { elongation } from '../../../engine/sim/field';
import { pick, randomStream, type RandomSource } from '../../../engine/sim/random';
import type { Setup } from '../../game-rules';
import { prepareServe } from './match';
import { createMind } from './mind';
import { createPaddle, fullHalfLength } from './paddle';
import {
  FEATS,
  LEVELS,
  MODES,
  RUNGS,
  SEATS,
  TWISTS,
  type State,
  type Style,
  type Twist,
} from './state';
import {
  COURT_BREADTH,
  LADDER_POINTS_TO_WIN,
  POINTS_TO_WIN,
  SERVE_LONG_WAIT_TICKS,
} from './tuning';

/** The middle of the ladder: a day's opponent is neither a walkover nor hopeless. */
const DAILY_STYLES = RUNGS.slice(1, -2);

function chooseStyle({ mode, options }: Setup, source: RandomSource): Style | undefined {
  if (mode === 'versus') return undefined;
  if (mode === 'daily') return pick(source, DAILY_STYLES);
  if (mode === 'match') return LEVELS.find((level) => level === options.level) ?? LEVELS[0];
  return RUNGS[0];
}

function chooseTwist({ mode, options }: Setup, source: RandomSource): Twist | null {
  if (mode === 'daily') return pick(source, TWISTS);
  return options.party === 'on' ? 'party' : null;
}

function choosePointsToWin({ mode, options }: Setup): number {
  if (mode === 'ladder') return LADDER_POINTS_TO_WIN;
  return Number(options.points ?? POINTS_TO_WIN);
}

/** The field's long side always lies along x: an upright screen turns the view, not the rules. */
function fitField(screen: Size): Size {
  return { width: Math.round(COURT_BREADTH * elongation(screen)), height: COURT_BREADTH };
}

export function createState(setup: Setup, field = fitField(setup.screen)): State {
  const source = randomStream(setup.seed);
  const style = chooseStyle(setup, source);
  const twist = chooseTwist(setup, source);
  const receiver = pick(source, SEATS);
  const state: State = {
    tick: 0,
    score: 0,
    isOver: false,
    field,
    random: source.random,
    mode: MODES.find((mode) => mode === setup.mode) ?? MODES[0],
    twist,
    opponent: style ? { style, mind: createMind(field.height / 2) } : null,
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
    feats: zeroes(FEATS),
  };
  for (const paddle of state.paddles) paddle.halfLength = fullHalfLength(state, paddle);
  prepareServe(state, SERVE_LONG_WAIT_TICKS);
  return state;
}
