import { difficultyIn } from '../../../contract/difficulty';
import { hudStripHeight } from '../../../contract/hud-strip';
import { createBaseState, type Setup } from '../../../contract/rules';
import type { Size } from '../../../engine/sim/body';
import { elongation } from '../../../engine/sim/field';
import { zeroes } from '../../../engine/sim/list';
import { pick, type RandomSource } from '../../../engine/sim/random';
import { COURT_IDS } from '../content/courts';
import { DAILIES, dailyIdOf } from '../content/daily';
import { isRival, LEVEL_IDS, type OpponentId } from '../content/opponents';
import type { PerkId } from '../content/perks';
import { STARTING_PERK_IDS } from '../content/starting-perks';
import { TWIST_IDS, TWISTS } from '../content/twists';
import { createAi } from './ai';
import { perkAt, rivalAt, seatRival } from './ladder';
import { beginMatch } from './match';
import { createPaddle } from './paddle';
import { COUNTS, MODES, SEATS, type State } from './state';
import { COURT, MATCH } from './tuning';

const FEATURED_COURT_IDS = COURT_IDS.filter((id) => id !== 'plain');
/** Pickups have an option of their own, so that they can join any twist. */
const OPTIONAL_TWIST_IDS = TWIST_IDS.filter((id) => !TWISTS[id].hasPickups);

/** The id that an option names, or draws by lot. Any other value means none of them. */
function resolveOption<Id extends string>(
  value: string | undefined,
  ids: readonly Id[],
  source: RandomSource,
): Id | undefined {
  return value === 'random' ? pick(source, ids) : ids.find((id) => id === value);
}

function chooseOpponent({ mode, options }: Setup, rung: number): OpponentId | undefined {
  if (mode === 'versus') return undefined;
  if (mode !== 'match') return rivalAt(rung);
  return LEVEL_IDS.find((level) => level === options.level) ?? 'easy';
}

/** From a checkpoint, the perks of the two rivals below it. A starting perk replaces the older. */
function choosePerks({ options }: Setup, rung: number): PerkId[] {
  const carried = rung > MATCH.mostPerks ? [perkAt(rung - 2), perkAt(rung - 1)] : [];
  const chosen = STARTING_PERK_IDS.filter((id) => id === options.perk);
  return [...carried, ...chosen].slice(-MATCH.mostPerks);
}

function choosePointsToWin({ mode, options }: Setup): number {
  if (mode === 'ladder') return MATCH.ladderPointsToWin;
  return Number(options.points ?? MATCH.pointsToWin);
}

/** The field's long side always lies along x: an upright screen turns the view, not the rules. */
function fitField({ mode, screen }: Setup): Size {
  const height = screen.height - (mode === 'versus' ? 0 : hudStripHeight(screen));
  const shape = elongation({ width: screen.width, height });
  return { width: Math.round(COURT.breadth * shape), height: COURT.breadth };
}

export function createState(setup: Setup, field = fitField(setup)): State {
  const { options } = setup;
  const base = createBaseState(setup.seed, field);
  const rung = Number(options.from ?? 1);
  const daily = setup.mode === 'daily' ? dailyIdOf(setup.seed) : null;
  const day = daily && DAILIES[daily];
  const opponentId = day?.rival ?? chooseOpponent(setup, rung);
  // Reordering these draws would change every seeded link's match.
  const twist = day?.twist ?? resolveOption(options.twist, OPTIONAL_TWIST_IDS, base) ?? null;
  const receiver = pick(base, SEATS);
  const court = resolveOption(options.court, FEATURED_COURT_IDS, base) ?? 'plain';
  const isParty = resolveOption(options.party, ['off', 'on'], base) === 'on';
  const state: State = {
    ...base,
    mode: MODES.find((mode) => mode === setup.mode) ?? MODES[0],
    daily,
    twist,
    court,
    hasPickups: isParty || (twist !== null && TWISTS[twist].hasPickups),
    hasCatchUp: options.catchUp === 'on',
    difficulty: difficultyIn(setup),
    rung,
    names: [options.blue ?? '', options.amber ?? ''],
    opponent: opponentId ? { id: opponentId, ai: createAi(field.height / 2) } : null,
    pointsToWin: day?.pointsToWin ?? choosePointsToWin(setup),
    points: [0, 0],
    worstDeficit: 0,
    concededParts: [],
    activeTicks: 0,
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
  const [near, far] = state.paddles;
  near.handicap = Number(options.blueHandicap ?? 0);
  far.handicap = Number(options.amberHandicap ?? 0);
  near.perks = choosePerks(setup, rung);
  if (opponentId && isRival(opponentId)) seatRival(state, opponentId);
  if (day) state.court = day.court ?? 'plain';
  beginMatch(state);
  return state;
}
