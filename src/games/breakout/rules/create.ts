import { createBaseState, type Setup } from '../../../contract/rules';
import { zeroes } from '../../../engine/sim/list';
import { PERK_IDS } from '../content/perks';
import { PICKUP_IDS } from '../content/pickups';
import { centreX, layOut } from './court';
import { targetPaddleHalfWidth } from './difficulty';
import { decodeLevel } from './level-code';
import { levelCells, startLevel } from './progress';
import { COUNTS, MODES, type State } from './state';
import { LIVES, PADDLE } from './tuning';

/** The home card passes a layout of its own. */
export function create(
  { mode, seed, options, screen }: Setup,
  { field, court } = layOut(screen),
): State {
  const x = centreX(court);
  const y = court.paddleY;
  const { halfHeight } = PADDLE;
  const state: State = {
    ...createBaseState(seed, field),
    mode: MODES.find((known) => known === mode) ?? 'campaign',
    seed,
    court,
    level: Number(options.level ?? 1),
    phase: 'playing',
    phaseTicks: 0,
    parTicks: 0,
    lives: LIVES.start,
    hasLostLifeInLevel: false,
    savesLeft: 0,
    bricks: [],
    fuses: [],
    paddle: { x, y, previousX: x, previousY: y, halfWidth: 1, halfHeight, smoothedSteer: 0 },
    balls: [],
    ballSpeed: 1,
    rallyTicks: 0,
    ticksSinceHit: 0,
    combo: 0,
    pickups: [],
    bolts: [],
    missiles: [],
    timers: zeroes(PICKUP_IDS),
    perks: zeroes(PERK_IDS),
    offers: [],
    counts: zeroes(COUNTS),
    stars: {},
  };
  state.paddle.halfWidth = targetPaddleHalfWidth(state);
  const custom = decodeLevel(options.layout ?? '');
  startLevel(state, 'cells' in custom ? custom.cells : levelCells(state));
  return state;
}
