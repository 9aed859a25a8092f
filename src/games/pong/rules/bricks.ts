// The brick duel: a wall across each goal line. A ball scores only through a gap.
import type { Size } from '../../../engine/sim/body';
import { angleOf, launch, rallySpeed } from './ball';
import { facing, goalX, otherSeat } from './court';
import type { Event } from './events';
import { NEVER } from './lane';
import type { Ball, Paddle, State } from './state';
import { BALL } from './tuning';

/** The ball's middle first, then each of its sides. */
const TOUCH_OFFSETS = [0, -BALL.radius, BALL.radius];

export function brickLength(field: Size, { bricks }: Paddle): number {
  return field.height / bricks.length;
}

/** The index of a standing brick that a ball at `y` would touch. */
function findBrick(field: Size, paddle: Paddle, y: number): number | undefined {
  for (const offset of TOUCH_OFFSETS) {
    const index = Math.floor((y + offset) / brickLength(field, paddle));
    if (paddle.bricks[index]) return index;
  }
  return undefined;
}

export function timeToBrick(field: Size, ball: Ball, paddle: Paddle): number {
  if (paddle.bricks.length === 0) return NEVER;
  const faceX = goalX(field, paddle.seat) + facing(paddle.seat) * BALL.radius;
  const seconds = (faceX - ball.x) / ball.velocityX;
  if (seconds < 0) return NEVER;
  return findBrick(field, paddle, ball.y + ball.velocityY * seconds) === undefined
    ? NEVER
    : seconds;
}

/** The ball comes back as its defender's. A smash takes the bricks on each side too. */
export function breakBrick(state: State, ball: Ball, paddle: Paddle, events: Event[]): void {
  const { field } = state;
  const { seat, bricks } = paddle;
  const struck = findBrick(field, paddle, ball.y);
  if (struck === undefined) return;
  const reach = ball.isSmash ? 1 : 0;
  for (let index = struck - reach; index <= struck + reach; index++) {
    if (!bricks[index]) continue;
    bricks[index] = false;
    if (seat === 1) state.counts.bricksBroken++;
    const y = (index + 0.5) * brickLength(field, paddle);
    events.push({ kind: 'brick', seat: otherSeat(seat), x: goalX(field, seat), y });
  }
  ball.spin = 0;
  ball.isSmash = false;
  ball.hitter = seat;
  launch(ball, facing(seat), angleOf(ball), rallySpeed(state, ball, otherSeat(seat)));
}
