// A player with a person's limits. It sees only where the ball is and how it is moving, so spin
// fools it, and it moves by the same push as a key does.
import type { Size } from '../../../engine/sim/body';
import { itemAt } from '../../../engine/sim/list';
import { clamp, lerp, magnitude } from '../../../engine/sim/math';
import { randomBetween, randomError, type RandomSource } from '../../../engine/sim/random';
import { serveSpeed } from './ball';
import { crossingLength, defenderOf, facing, fogClearance, otherSeat, strikeX } from './court';
import type { Skill } from './opponents';
import { strikeReach } from './paddle';
import type { Ball, Mind, Paddle, State } from './state';
import {
  AGILITY,
  APPROACH_RATE,
  BALL_RADIUS,
  BANK_OFFSET,
  CLOSE_ERROR_SHARE,
  CORNER_MARGIN,
  CORNER_OFFSET,
  DEAD_ZONE,
  PACE_ERROR,
  PADDLE_TOP_SPEED,
  STEEPEST_ANGLE,
  STEEP_ERROR,
  STROLL_SHARE,
  SWING_SECONDS,
  WIND_UP_SECONDS,
} from './tuning';

const NO_SHOT = -1;

export function createMind(y: number): Mind {
  return {
    shot: NO_SHOT,
    misread: 0,
    whim: 0,
    noticedY: y,
    targetY: y,
    reactionTicks: 0,
    velocity: 0,
  };
}

function secondsToArrive(field: Size, ball: Ball): number {
  return (strikeX(field, defenderOf(ball)) - ball.x) / ball.velocityX;
}

/** Where a ball would meet its defender if it flew straight, off the walls. */
export function predictY(field: Size, ball: Ball): number {
  const span = field.height - 2 * BALL_RADIUS;
  const unfolded = ball.y - BALL_RADIUS + ball.velocityY * secondsToArrive(field, ball);
  // Bouncing between two walls repeats every two spans.
  return BALL_RADIUS + Math.abs(unfolded - 2 * span * Math.round(unfolded / (2 * span)));
}

/** The ball that will reach a paddle first. */
function findThreat(state: State, paddle: Paddle): Ball | undefined {
  if (state.phase !== 'rally') return undefined;
  let threat: Ball | undefined;
  let soonest = Infinity;
  for (let index = 0; index < state.balls.length; index++) {
    const ball = itemAt(state.balls, index);
    const seconds = secondsToArrive(state.field, ball);
    const hasPassed = (ball.x - paddle.x) * facing(paddle.seat) < 0;
    if (defenderOf(ball) !== paddle.seat || hasPassed || seconds >= soonest) continue;
    threat = ball;
    soonest = seconds;
  }
  return threat;
}

/** Fast and steep shots are harder to read, and every shot gets easier as it nears. */
function errorScale({ field }: State, ball: Ball): number {
  const speed = magnitude(ball.velocityX, ball.velocityY);
  const shareLeft = Math.abs(secondsToArrive(field, ball) * ball.velocityX) / crossingLength(field);
  const steepness = Math.abs(ball.velocityY) / speed / Math.sin(STEEPEST_ANGLE);
  return (
    (speed / serveSpeed(field)) ** PACE_ERROR *
    (1 + steepness * STEEP_ERROR) *
    lerp(CLOSE_ERROR_SHARE, 1, shareLeft)
  );
}

/** The part of the paddle, from -1 to 1, that sends a ball from `y` where this style wants it. */
function chooseOffset(state: State, paddle: Paddle, mind: Mind, skill: Skill, y: number): number {
  if (skill.aim === 'flat') return 0;
  if (skill.aim === 'loose') return mind.whim * BANK_OFFSET;
  if (skill.aim === 'bank') return Math.sign(mind.whim) * BANK_OFFSET;

  const middle = state.field.height / 2;
  // The whim settles it while the other player is near the middle, so that it does not dither.
  const otherSide =
    state.paddles[otherSeat(paddle.seat)].y - middle - mind.whim * paddle.halfLength;
  const side = Math.sign(skill.aim === 'away' ? -otherSide : mind.whim);
  const cornerY = middle + side * (middle - CORNER_MARGIN);
  const offset = Math.atan2(cornerY - y, crossingLength(state.field)) / STEEPEST_ANGLE;
  return clamp(offset, -CORNER_OFFSET, CORNER_OFFSET);
}

/** The velocity with which it will sweep through this shot, for spin; or 0. */
function swingOf(mind: Mind, skill: Skill): number {
  return Math.abs(mind.whim) < skill.swingShare ? Math.sign(mind.whim) * skill.speed : 0;
}

/** Where the paddle should wait, as it seems now: to one side of the ball, if it means to swing. */
function look(state: State, paddle: Paddle, mind: Mind, skill: Skill, threat?: Ball): number {
  if (!threat) return state.field.height / 2;
  if (fogClearance(state, threat.x) < 0) return mind.noticedY;
  const y = predictY(state.field, threat) + mind.misread * skill.error * errorScale(state, threat);
  const offset = chooseOffset(state, paddle, mind, skill, y) * strikeReach(paddle);
  return y - offset - swingOf(mind, skill) * WIND_UP_SECONDS;
}

function wantedVelocity(state: State, y: number, mind: Mind, skill: Skill, threat?: Ball): number {
  const gap = mind.targetY - y;
  const swing = swingOf(mind, skill);
  if (threat && swing !== 0 && secondsToArrive(state.field, threat) < SWING_SECONDS) {
    const isShortOfBall = (gap + swing * WIND_UP_SECONDS) * swing > 0;
    return isShortOfBall ? swing : 0;
  }
  if (Math.abs(gap) < DEAD_ZONE) return 0;
  const limit = skill.speed * (threat ? 1 : STROLL_SHARE);
  return clamp(gap * APPROACH_RATE, -limit, limit);
}

/** Thinks for one tick, and gives the push on the paddle. */
export function think(
  state: State,
  paddle: Paddle,
  mind: Mind,
  skill: Skill,
  source: RandomSource,
): number {
  const threat = findThreat(state, paddle);
  const shot = threat ? threat.returns : NO_SHOT;
  const isNewShot = shot !== mind.shot;
  if (isNewShot) {
    // One misreading for the whole shot: its guesses close in from one side, and never jitter.
    mind.shot = shot;
    // Squared, it is slight on most shots, which leaves room to aim, and gross on a few.
    const error = randomError(source);
    mind.misread = error * Math.abs(error);
    mind.whim = randomBetween(source, -1, 1);
  }
  if (mind.reactionTicks > 0) mind.reactionTicks--;
  if (mind.reactionTicks === 0) mind.targetY = mind.noticedY;
  if (mind.reactionTicks === 0 || isNewShot) {
    mind.noticedY = look(state, paddle, mind, skill, threat);
    mind.reactionTicks = skill.reactionTicks;
  }
  const wanted = wantedVelocity(state, paddle.y, mind, skill, threat);
  mind.velocity = lerp(mind.velocity, wanted, AGILITY);
  // Stopping dead spares the state an endless tail of ever smaller numbers.
  if (Math.abs(mind.velocity) < 1) mind.velocity = 0;
  return mind.velocity / PADDLE_TOP_SPEED;
}
