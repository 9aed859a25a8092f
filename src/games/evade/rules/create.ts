import { difficultyIn } from '../../../contract/difficulty';
import { createBaseState, type Setup } from '../../../contract/rules';
import { fieldOfArea } from '../../../engine/sim/field';
import { zeroes } from '../../../engine/sim/list';
import { secondsToTicks } from '../../../engine/sim/time';
import { PLANE_IDS } from '../content/planes';
import { POWER_IDS } from '../content/powers';
import { TWISTS, twistIdOf } from '../content/twists';
import { COUNTS, type State } from './state';
import { LAUNCH, VIEW_AREA } from './tuning';

const UP = -Math.PI / 2;

export function createState({ mode, seed, options, screen }: Setup): State {
  const twist = mode === 'daily' ? twistIdOf(seed) : null;
  const picked = PLANE_IDS.find((id) => id === options.plane) ?? 'swift';
  const kind = twist ? TWISTS[twist].plane : picked;
  return {
    // The sky has no edge, so the field is only the part in view. No rule reads it.
    ...createBaseState(seed, fieldOfArea(VIEW_AREA, screen)),
    difficulty: difficultyIn({ options }),
    twist,
    plane: { kind, x: 0, y: 0, previousX: 0, previousY: 0, heading: UP, bank: 0 },
    held: { turn: 0, ticks: 0 },
    hitSeconds: [],
    downTicks: 0,
    missiles: [],
    launchTicks: secondsToTicks(LAUNCH.firstSeconds),
    kindsSeen: 1,
    pickups: [],
    powerTicks: zeroes(POWER_IDS),
    flares: { x: 0, y: 0 },
    chain: 0,
    chainTicks: 0,
    counts: zeroes(COUNTS),
  };
}
