// A lane is a strip across the court, as thick as a paddle. Paddles, shields and barriers lie in one.
import { boxesOverlap, sweepBox, type Box, type Contact } from '../../../engine/sim/sweep';
import type { Ball } from './state';
import { BALL, PADDLE } from './tuning';

export const NEVER = Infinity;

const ballBox: Box = { x: 0, y: 0, halfWidth: BALL.radius, halfHeight: BALL.radius };
const laneBox: Box = { x: 0, y: 0, halfWidth: PADDLE.halfThickness, halfHeight: 0 };
const contact: Contact = { time: 0, normalX: 0, normalY: 0 };

/** The seconds until a ball touches a stretch of a lane, if that is within `seconds`. */
export function timeToLane(
  ball: Ball,
  x: number,
  y: number,
  halfLength: number,
  seconds: number,
): number {
  ballBox.x = ball.x;
  ballBox.y = ball.y;
  laneBox.x = x;
  laneBox.y = y;
  laneBox.halfHeight = halfLength;
  if (boxesOverlap(ballBox, laneBox)) return 0;
  const meets = sweepBox(
    ballBox,
    ball.velocityX * seconds,
    ball.velocityY * seconds,
    laneBox,
    contact,
  );
  return meets ? contact.time * seconds : NEVER;
}
