// A player with a person's limits. It sees only where the ball is and how it is moving, so spin
// fools it, and it moves by the same push as a key does.
import type { Size } from '../../../engine/sim/body';
import { clamp, lerp, magnitude } from '../../../engine/sim/math';
import { randomBetween, randomError, type RandomSource } from '../../../engine/sim/random';
import { serveSpeed } from './ball';
import { crossingLength, defenderOf, facing, fogClearance, otherSeat, strikeX } from './court';
import type { Skill } from './opponents';
import { strikeReach } from './paddle';
import type { Ball, Mind, Paddle, State } from './state';
import { BALL, MIND, PADDLE } from './tuning';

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
  const span = field.height - 2 * BALL.radius;
  const unfolded = ball.y - BALL.radius + ball.velocityY * secondsToArrive(field, ball);
  // Bouncing between two walls repeats every two spans.
  return BALL.radius + Math.abs(unfolded - 2 * span * Math.round(unfolded / (2 * span)));
}

/** The ball that will reach a paddle first. */
function findThreat(state: State, paddle: Paddle): Ball | undefined {
  if (state.phase !== 'rally') return undefined;
  let threat: Ball | undefined;
  let soonest = Infinity;
  for (const ball of state.balls) {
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
  const steepness = Math.abs(ball.velocityY) / speed / Math.sin(BALL.steepestAngle);
  return (
    (speed / serveSpeed(field)) *
    (1 + steepness * MIND.steepError) *
    lerp(MIND.closeErrorShare, 1, shareLeft)
  );
}

/** The part of the paddle, from -1 to 1, that sends a ball from `y` where this style wants it. */
function chooseOffset(state: State, paddle: Paddle, mind: Mind, skill: Skill, y: number): number {
  if (skill.aim === 'flat') return 0;
  if (skill.aim === 'loose') return mind.whim * MIND.boldestOffset;
  if (skill.aim === 'bank') return Math.sign(mind.whim) * MIND.boldestOffset;

  const middle = state.field.height / 2;
  // The whim settles it while the other player is near the middle, so that it does not dither.
  const otherSide =
    state.paddles[otherSeat(paddle.seat)].y - middle - mind.whim * paddle.halfLength;
  const side = Math.sign(skill.aim === 'away' ? -otherSide : mind.whim);
  const cornerY = middle + side * (middle - MIND.cornerMargin);
  const offset = Math.atan2(cornerY - y, crossingLength(state.field)) / BALL.steepestAngle;
  return clamp(offset, -MIND.boldestOffset, MIND.boldestOffset);
}

/** Where the paddle should stand, as it seems now. */
function look(state: State, paddle: Paddle, mind: Mind, skill: Skill, threat?: Ball): number {
  if (!threat) return state.field.height / 2;
  if (fogClearance(state, threat.x) < 0) return mind.noticedY;
  const y = predictY(state.field, threat) + mind.misread * skill.error * errorScale(state, threat);
  return y - chooseOffset(state, paddle, mind, skill, y) * strikeReach(paddle);
}

/** The way that it swings through this shot: -1, 1, or 0 for no spin. */
function swingOf(mind: Mind, skill: Skill): number {
  return Math.abs(mind.whim) < skill.swingShare ? Math.sign(mind.whim) : 0;
}

function wantedVelocity(state: State, y: number, mind: Mind, skill: Skill, threat?: Ball): number {
  let gap = mind.targetY - y;
  if (threat) {
    // For spin it waits to one side, then sweeps through the ball as it arrives.
    const swing = swingOf(mind, skill) * skill.speed;
    const windUp = swing * MIND.swingSeconds * (1 - MIND.agility);
    const isDue = secondsToArrive(state.field, threat) < MIND.swingSeconds;
    if (swing !== 0 && isDue && gap * swing > 0) return swing;
    if (!isDue) gap -= windUp;
  }
  if (Math.abs(gap) < MIND.deadZone) return 0;
  const limit = skill.speed * (threat ? 1 : MIND.strollShare);
  return clamp(gap * MIND.approachRate, -limit, limit);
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
    mind.misread = randomError(source);
    mind.whim = randomBetween(source, -1, 1);
  }
  if (mind.reactionTicks > 0) mind.reactionTicks--;
  if (mind.reactionTicks === 0) mind.targetY = mind.noticedY;
  if (mind.reactionTicks === 0 || isNewShot) {
    mind.noticedY = look(state, paddle, mind, skill, threat);
    mind.reactionTicks = skill.reactionTicks;
  }
  const wanted = wantedVelocity(state, paddle.y, mind, skill, threat);
  mind.velocity = lerp(mind.velocity, wanted, MIND.agility);
  // Stopping dead spares the state an endless tail of ever smaller numbers.
  if (Math.abs(mind.velocity) < 1) mind.velocity = 0;
  return mind.velocity / PADDLE.topSpeed;
}
