import { difficultyIn } from '../../../contract/difficulty';
import { TOP_RANK } from '../../../contract/rank';
import { createBaseState, type Setup } from '../../../contract/rules';
import { zeroes } from '../../../engine/sim/list';
import { DIFFICULTY_RULES } from '../content/difficulties';
import { PERK_IDS } from '../content/perks';
import { PICKUP_IDS } from '../content/pickups';
import { twistIdOf } from '../content/twists';
import { centreX, layOut } from './court';
import { targetPaddleHalfWidth } from './difficulty';
import { decodeLevel } from './level-code';
import { levelLayout } from './levels';
import { stillWall } from './motion';
import { startLevel } from './progress';
import { COUNTS, MODES, type State } from './state';
import { PADDLE } from './tuning';

/** The home card passes a layout of its own. */
export function create(
  { mode, seed, options, screen, rank = TOP_RANK }: Setup,
  { field, court } = layOut(screen),
): State {
  const x = centreX(court);
  const y = court.paddleY;
  const { halfHeight } = PADDLE;
  const difficulty = difficultyIn({ options });
  const state: State = {
    ...createBaseState(seed, field),
    mode: MODES.find((known) => known === mode) ?? 'campaign',
    difficulty,
    seed,
    twist: mode === 'daily' ? twistIdOf(seed) : null,
    playerRank: rank,
    world: 'dawn',
    court,
    level: Number(options.level ?? 1),
    phase: 'playing',
    phaseTicks: 0,
    parTicks: 0,
    lives: DIFFICULTY_RULES[difficulty].lives,
    hasLostLifeInLevel: false,
    savesLeft: 0,
    bricks: [],
    wall: stillWall(),
    sprouts: [],
    boss: null,
    hazards: [],
    fuses: [],
    paddle: {
      x,
      y,
      previousX: x,
      previousY: y,
      halfWidth: 1,
      halfHeight,
      smoothedSteer: 0,
      velocity: 0,
      hasGoneLeft: false,
      hasGoneRight: false,
    },
    balls: [],
    ballSpeed: 1,
    serveAngle: 0,
    rallyTicks: 0,
    ticksSinceHit: 0,
    combo: 0,
    comboTicksLeft: 0,
    lastTint: null,
    pickups: [],
    bolts: [],
    missiles: [],
    timers: zeroes(PICKUP_IDS),
    perks: zeroes(PERK_IDS),
    catching: null,
    rerolls: 0,
    counts: zeroes(COUNTS),
    stars: {},
  };
  state.paddle.halfWidth = targetPaddleHalfWidth(state);
  const custom = decodeLevel(options.layout ?? '');
  startLevel(state, 'cells' in custom ? custom : levelLayout(state));
  return state;
}
