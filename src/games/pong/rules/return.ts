// What a paddle does to a ball.
import { clamp } from '../../../engine/sim/math';
import { atan2 } from '../../../engine/sim/portable';
import { PERKS } from '../content/perks';
import { launch, limitSpeed, rallySpeed, speedOf } from './ball';
import { facing, otherSeat, strikeX } from './court';
import { canScore } from './daily';
import type { Event, ReturnEvent } from './events';
import { scaleOf, strikeReach, swingVelocity } from './paddle';
import { addCharge, counterOffset, isArmed, isWellPlaced } from './smash';
import type { Ball, Paddle, State } from './state';
import { BALL, PADDLE, REWARD, SMASH, SPIN, SWING } from './tuning';
import { twistOf } from './twist';

type Shot = ReturnEvent['shot'];

/** A hook bends each of a paddle's returns back against its angle. This is its spin, or 0. */
export function hookOf(state: State, { perks, powerTicks }: Paddle): number {
  if (twistOf(state).curvesEveryReturn || powerTicks.curve > 0) return SPIN.curveball;
  let hook = 0;
  for (const perk of perks) hook += PERKS[perk].hook ?? 0;
  return hook;
}

function spinFrom(state: State, paddle: Paddle, offset: number): number {
  const hook = hookOf(state, paddle);
  if (hook > 0) return offset > 0 ? -hook : hook;
  const swing = swingVelocity(state, paddle);
  const share = (Math.abs(swing) - SWING.leastSpeed) / (SWING.fullSpeed - SWING.leastSpeed);
  return share > 0 ? Math.sign(swing) * Math.min(1, share) * SPIN.full : 0;
}

function shotOf(ball: Ball, paddle: Paddle, offset: number): Shot {
  const isOthersSmash = ball.isSmash && ball.hitter !== paddle.seat;
  if (isOthersSmash && Math.abs(offset) <= counterOffset(paddle)) return 'counter';
  return isArmed(paddle) ? 'smash' : 'plain';
}

function speedFrom(state: State, ball: Ball, paddle: Paddle, shot: Shot): number {
  if (shot === 'counter') return speedOf(ball) * SMASH.counterScale;
  const speed = rallySpeed(state, ball, otherSeat(paddle.seat)) * scaleOf(paddle, 'returnSpeed');
  return shot === 'smash' ? speed * SMASH.speedScale * scaleOf(paddle, 'smashSpeed') : speed;
}

function countReturn(state: State, { seat, isEdge, shot }: ReturnEvent): void {
  const { counts } = state;
  state.rally++;
  state.longestRally = Math.max(state.longestRally, state.rally);
  if (seat !== 0) return;
  counts.returns++;
  if (isEdge) counts.edgeReturns++;
  if (shot === 'smash') counts.smashes++;
  if (shot === 'counter') counts.counters++;
  if (canScore(state)) state.score += REWARD.perReturn;
}

/** Sends back a ball that has touched a paddle anywhere, from just clear of its face. */
export function returnBall(state: State, ball: Ball, paddle: Paddle, events: Event[]): void {
  const { seat } = paddle;
  const offset = clamp((ball.y - paddle.y) / strikeReach(paddle), -1, 1);
  const shot = shotOf(ball, paddle, offset);
  ball.x = strikeX(state.field, seat);
  ball.hitter = seat;
  ball.returns++;
  ball.isSmash = shot !== 'plain';
  ball.spin = spinFrom(state, paddle, offset) * scaleOf(paddle, 'spin');
  const speed = limitSpeed(state.field, speedFrom(state, ball, paddle, shot));
  launch(ball, facing(seat), offset * BALL.steepestAngle, speed);

  const { x, y, spin } = ball;
  const heading = atan2(ball.velocityY, ball.velocityX);
  const isEdge = Math.abs(offset) >= PADDLE.edgeOffset;
  const event: ReturnEvent = { kind: 'return', seat, x, y, heading, spin, isEdge, shot };
  countReturn(state, event);
  events.push(event);
  if (shot === 'smash') paddle.charge = paddle.flickTicks = 0;
  else if (isWellPlaced(state, ball, paddle)) addCharge(paddle, ball, events);
}
