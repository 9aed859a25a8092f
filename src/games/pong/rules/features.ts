// What a court's features do to a ball. None of them can hold it: each leaves it headed for a goal,
// no steeper than a paddle could send it.
import type { Size } from '../../../engine/sim/body';
import { cycle } from '../../../engine/sim/list';
import { clamp, FULL_TURN, lerp, magnitude } from '../../../engine/sim/math';
import { sin, square } from '../../../engine/sim/portable';
import { TICK_SECONDS } from '../../../engine/sim/time';
import type { Barrier } from '../content/courts';
import { angleOf, launch, speedOf } from './ball';
import { courtOf } from './court';
import type { Event } from './events';
import { NEVER, timeToLane } from './lane';
import { addCharge } from './smash';
import type { Ball, State } from './state';
import { BALL, FEATURE, PADDLE } from './tuning';

const BUMPER_REACH = FEATURE.bumperRadius + BALL.radius;
/** Rounding could leave a ball touching what it has just bounced off. */
const CLEARANCE = 0.01;

/** `tick` may lie between two ticks, for drawing. */
export function barrierY(field: Size, { at, travel }: Barrier, tick: number): number {
  return field.height * (at + travel * sin((tick / FEATURE.barrierPeriodTicks) * FULL_TURN));
}

/** The wind now, as spin. It rises, drops and turns. */
export function windOf(state: State): number {
  const { wind } = courtOf(state);
  return wind && wind * sin((state.tick / FEATURE.windPeriodTicks) * FULL_TURN);
}

export function turnInWhirl(state: State, ball: Ball): void {
  const { whirl } = courtOf(state);
  const { width, height } = state.field;
  if (whirl === 0) return;
  if (magnitude(ball.x - width / 2, ball.y - height / 2) > FEATURE.whirlRadius) return;
  const direction = Math.sign(ball.velocityX);
  const speed = speedOf(ball);
  launch(ball, direction, angleOf(ball) + direction * whirl * speed * TICK_SECONDS, speed);
}

function timeToBumper(ball: Ball, x: number, y: number): number {
  const offsetX = ball.x - x;
  const offsetY = ball.y - y;
  const closing = -(offsetX * ball.velocityX + offsetY * ball.velocityY);
  const speedSquared = square(ball.velocityX) + square(ball.velocityY);
  const gap = square(offsetX) + square(offsetY) - square(BUMPER_REACH);
  const discriminant = square(closing) - speedSquared * gap;
  if (closing <= 0 || discriminant < 0) return NEVER;
  return Math.max(0, (closing - Math.sqrt(discriminant)) / speedSquared);
}

/** The seconds until a ball touches a bumper or a barrier. Beyond `seconds`, it may say never. */
export function timeToObstacle(state: State, ball: Ball, seconds: number): number {
  const { field, tick } = state;
  const { bumpers, barriers } = courtOf(state);
  const x = field.width / 2;
  let soonest = NEVER;
  for (const at of bumpers) soonest = Math.min(soonest, timeToBumper(ball, x, at * field.height));
  for (const barrier of barriers) {
    const y = barrierY(field, barrier, tick);
    soonest = Math.min(soonest, timeToLane(ball, x, y, barrier.halfLength, seconds));
  }
  return soonest;
}

function bounceOffBumper(ball: Ball, x: number, y: number, events: Event[]): void {
  const speed = speedOf(ball);
  const distance = magnitude(ball.x - x, ball.y - y);
  const normalX = (ball.x - x) / distance;
  const normalY = (ball.y - y) / distance;
  const inward = ball.velocityX * normalX + ball.velocityY * normalY;
  ball.velocityX -= 2 * inward * normalX;
  ball.velocityY -= 2 * inward * normalY;
  launch(ball, ball.velocityX < 0 ? -1 : 1, angleOf(ball), speed);
  // Flattening a steep bounce can head the ball into the bumper again, for ever. Send it the other way.
  if (ball.velocityX * normalX + ball.velocityY * normalY <= 0) ball.velocityX = -ball.velocityX;
  events.push({ kind: 'bumper', x, y });
}

/** As with a paddle, any touch turns the ball back, so a sliding barrier cannot pin it to a wall. */
function bounceOffBarrier(ball: Ball, x: number, events: Event[]): void {
  ball.velocityX = -ball.velocityX;
  ball.x = x + Math.sign(ball.velocityX) * (PADDLE.halfThickness + BALL.radius + CLEARANCE);
  events.push({ kind: 'barrier', x, y: ball.y });
}

/** For a ball that `timeToObstacle` has brought into contact. */
export function bounceOffObstacle(state: State, ball: Ball, events: Event[]): void {
  const { width, height } = state.field;
  const bumper = courtOf(state).bumpers.find(
    (at) => magnitude(ball.x - width / 2, ball.y - at * height) < BUMPER_REACH + CLEARANCE,
  );
  ball.deflections++;
  ball.spin = 0;
  if (bumper === undefined) bounceOffBarrier(ball, width / 2, events);
  else bounceOffBumper(ball, width / 2, bumper * height, events);
}

/** Rings and portals act on a ball that has crossed the centre line within them in this tick. */
export function crossHoops(state: State, ball: Ball, events: Event[]): void {
  const { width, height } = state.field;
  const x = width / 2;
  if (ball.hitter === null || ball.previousX < x === ball.x < x) return;
  const { rings, portals } = courtOf(state);
  const y = lerp(ball.previousY, ball.y, (x - ball.previousX) / (ball.x - ball.previousX));
  const isWithin = (at: number): boolean => Math.abs(y - at * height) < FEATURE.hoopRadius;

  const ring = rings.find(isWithin);
  if (ring !== undefined) addCharge(state.paddles[ball.hitter], { x, y: ring * height }, events);

  const entrance = portals.findIndex(isWithin);
  if (entrance < 0) return;
  const fromY = cycle(portals, entrance) * height;
  const toY = cycle(portals, entrance + 1) * height;
  ball.y = clamp(ball.y + toY - fromY, BALL.radius, height - BALL.radius);
  ball.previousY += toY - fromY;
  ball.deflections++;
  events.push({ kind: 'portal', x, y: fromY, toY });
}
