import { removeWhere } from '../../../engine/sim/list';
import { boxesOverlap, type Box } from '../../../engine/sim/sweep';
import { countDown } from '../../../engine/sim/timers';
import { BRICKS } from '../content/bricks';
import { hasBrick } from './brick-queries';
import { fitToCell } from './cells';
import { emit, type Event } from './events';
import type { Brick, State } from './state';
import { BALL, WALL } from './tuning';

const cellBox: Box = { x: 0, y: 0, halfWidth: 0, halfHeight: 0 };

function feedsVines(brick: Brick): boolean {
  return BRICKS[brick.kind].feedsVines === true;
}

/** Returns whether it has grown. It waits for any ball to leave its place. */
function sprout(state: State, cell: number, events: Event[]): boolean {
  const reach = BALL.radius + WALL.clearance;
  fitToCell(cellBox, state, cell);
  const isInTheWay = state.balls.some(({ x, y }) =>
    boxesOverlap({ x, y, halfWidth: reach, halfHeight: reach }, cellBox),
  );
  if (isInTheWay) return false;
  state.bricks[cell] = {
    kind: 'vine',
    tint: 'mint',
    hitsLeft: 1,
    isCracked: false,
    isRegrown: true,
  };
  emit(events, 'regrow', cellBox);
  return true;
}

/** Broken vines grow back for as long as a root stands. */
export function growVines(state: State, events: Event[]): void {
  const { sprouts } = state;
  if (sprouts.length === 0) return;
  if (!hasBrick(state, feedsVines)) sprouts.length = 0;
  for (const each of sprouts) each.ticks = countDown(each.ticks);
  removeWhere(sprouts, ({ cell, ticks }) => ticks === 0 && sprout(state, cell, events));
}
