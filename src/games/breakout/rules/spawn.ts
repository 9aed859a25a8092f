// Everything that enters play is made here, so that each kind of body has one shape.
import type { Point } from '../../../engine/sim/body';
import { createMissile } from '../../../engine/sim/homing';
import { clamp, FULL_TURN } from '../../../engine/sim/math';
import { pick } from '../../../engine/sim/random';
import { emit, PICKUPS, type Ball, type Event, type State } from './state';
import { BALL, PICKUP, SALVO } from './tuning';

const ANY_PICKUP = PICKUPS.flatMap((kind) =>
  Array.from({ length: PICKUP.weights[kind] }, () => kind),
);
const GIFTS = ANY_PICKUP.filter((kind) => kind !== 'narrow');

/** A ball's angle from the vertical, positive to the right. */
export function leanOf(ball: Ball): number {
  return Math.asin(ball.directionX);
}

/** Every change of course but a plain bounce comes here, so no ball flies flat or dead upright. */
export function setLean(ball: Ball, lean: number, isRising = ball.directionY < 0): void {
  const size = clamp(Math.abs(lean), BALL.leastLean, BALL.mostLean);
  ball.directionX = Math.sin(lean < 0 ? -size : size);
  ball.directionY = isRising ? -Math.cos(size) : Math.cos(size);
}

export function addBall(state: State, { x, y }: Point, lean: number, holdTicks = 0): void {
  if (state.balls.length >= BALL.most) return;
  const ball = {
    x,
    y,
    previousX: x,
    previousY: y,
    directionX: 0,
    directionY: -1,
    holdTicks,
    holdShare: 0,
    pierces: state.perks.drill,
    idleBounces: 0,
  };
  setLean(ball, lean);
  state.counts.mostBalls = Math.max(state.counts.mostBalls, state.balls.push(ball));
}

/** Sends more balls up from where one is, to either side of it in turn. */
export function splitBall(state: State, ball: Ball, extraBalls: number): void {
  for (let index = 0; index < extraBalls; index++) {
    const side = index % 2 ? -1 : 1;
    addBall(state, ball, leanOf(ball) + side * BALL.splitLean * (1 + Math.floor(index / 2)));
  }
}

export function dropPickup(state: State, { x, y }: Point, isGift: boolean): void {
  const kind = pick(state, isGift ? GIFTS : ANY_PICKUP);
  state.pickups.push({ x, y, previousX: x, previousY: y, kind });
}

/** Spreads the bolts evenly from one end of the paddle to the other. */
export function fireBolts(state: State, bolts: number, events: Event[]): void {
  const { paddle } = state;
  const { y } = paddle;
  for (let index = 0; index < bolts; index++) {
    const share = bolts > 1 ? (index / (bolts - 1)) * 2 - 1 : 0;
    const x = paddle.x + share * (paddle.halfWidth - paddle.halfHeight);
    state.bolts.push({ x, y, previousX: x, previousY: y });
  }
  emit(events, 'shot', paddle);
}

export function launchMissile(state: State, events: Event[]): void {
  const missile = createMissile(state.paddle, -FULL_TURN / 4, SALVO.fuelTicks);
  state.missiles.push({ ...missile, targetCell: null });
  emit(events, 'launch', state.paddle);
}
