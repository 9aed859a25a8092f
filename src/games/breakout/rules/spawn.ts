// Everything that enters play is made here, so that each kind of body has one shape.
import type { Point } from '../../../engine/sim/body';
import { createMissile } from '../../../engine/sim/homing';
import { FULL_TURN } from '../../../engine/sim/math';
import { pick } from '../../../engine/sim/random';
import { isHarmful, PICKUP_IDS, PICKUPS, type PickupId } from '../content/pickups';
import { angleOf, setAngle } from './angles';
import { emit, type Event } from './events';
import { modified } from './modifiers';
import type { Ball, State } from './state';
import { BALL, MISSILE } from './tuning';

/** Each pickup appears as often as its weight, so an even pick is a weighted one. */
const ALL_DROPS = PICKUP_IDS.flatMap((id) => Array.from({ length: PICKUPS[id].weight }, () => id));
const GIFT_DROPS = ALL_DROPS.filter((id) => !isHarmful(id));

export function addBall(state: State, { x, y }: Point, angle: number, holdTicks = 0): void {
  if (state.balls.length >= BALL.maxCount) return;
  const ball = {
    x,
    y,
    previousX: x,
    previousY: y,
    directionX: 0,
    directionY: -1,
    holdTicks,
    holdShare: 0,
    pierces: modified(state, 'piercesPerReturn'),
    blasts: 0,
    boostTicks: 0,
    isBanked: false,
    isInPortal: false,
    idleBounces: 0,
  };
  setAngle(ball, angle);
  state.balls.push(ball);
  state.counts.mostBalls = Math.max(state.counts.mostBalls, state.balls.length);
}

/** Sends more balls up from where one is, to either side of it in turn. */
export function splitBall(state: State, ball: Ball, extraBalls: number): void {
  for (let index = 0; index < extraBalls; index++) {
    const side = index % 2 ? -1 : 1;
    addBall(state, ball, angleOf(ball) + side * BALL.splitAngle * (1 + Math.floor(index / 2)));
  }
}

export function randomDrop(state: State, isGift: boolean): PickupId {
  return pick(state, isGift ? GIFT_DROPS : ALL_DROPS);
}

export function dropPickup(state: State, { x, y }: Point, kind: PickupId): void {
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
  const missile = createMissile(state.paddle, -FULL_TURN / 4, MISSILE.fuelTicks);
  state.missiles.push({ ...missile, targetCell: null });
  emit(events, 'launch', state.paddle);
}
