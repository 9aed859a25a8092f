// A computer player with human-like limits. It sees only the ball's position and velocity, so spin
// fools it, and it moves its paddle by the same push as a key does.
import { clamp, lerp } from '../../../engine/sim/math';
import { atan2, power, sin, square } from '../../../engine/sim/portable';
import { randomBetween, randomError, type RandomSource } from '../../../engine/sim/random';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { countDown } from '../../../engine/sim/timers';
import { serveSpeed, speedOf } from './ball';
import {
  crossingLength,
  defenderOf,
  facing,
  fogClearance,
  otherSeat,
  predictY,
  secondsToArrive,
} from './court';
import type { SeatInput } from './input';
import { strikeReach } from './paddle';
import type { Skill } from './skill';
import { isCharged } from './smash';
import type { AiState, Ball, Paddle, State } from './state';
import { AI, BALL, PADDLE } from './tuning';

const NO_SHOT = -1;

export function createAi(y: number): AiState {
  return {
    shot: NO_SHOT,
    shotError: 0,
    shotBias: 0,
    nextTargetY: y,
    targetY: y,
    reactionTicks: 0,
    velocity: 0,
  };
}

/** The ball that will reach a paddle first. */
function findIncomingBall(state: State, paddle: Paddle): Ball | undefined {
  if (state.phase !== 'rally') return undefined;
  let incoming: Ball | undefined;
  let soonest = Infinity;
  for (const ball of state.balls) {
    const seconds = secondsToArrive(state.field, ball);
    const hasPassed = (ball.x - paddle.x) * facing(paddle.seat) < 0;
    if (defenderOf(ball) !== paddle.seat || hasPassed || seconds >= soonest) continue;
    incoming = ball;
    soonest = seconds;
  }
  return incoming;
}

/** Fast and steep shots are harder to read, and every shot gets easier as it nears. */
function errorScale({ field }: State, ball: Ball): number {
  const speed = speedOf(ball);
  const shareLeft = Math.abs(secondsToArrive(field, ball) * ball.velocityX) / crossingLength(field);
  const steepness = Math.abs(ball.velocityY) / speed / sin(BALL.steepestAngle);
  return (
    power(speed / serveSpeed(field), AI.paceErrorExponent) *
    (1 + steepness * AI.steepError) *
    lerp(AI.closeErrorShare, 1, shareLeft)
  );
}

/** The part of the paddle, from -1 to 1, that sends a ball from `y` where this player aims. */
function chooseOffset(state: State, paddle: Paddle, ai: AiState, skill: Skill, y: number): number {
  if (skill.aim === 'flat') return 0;
  if (skill.aim === 'loose') return ai.shotBias * AI.bankOffset;
  if (skill.aim === 'bank') return Math.sign(ai.shotBias) * AI.bankOffset;

  const middle = state.field.height / 2;
  // While the other paddle is near the middle the bias picks the side, so the aim does not flip.
  const otherSide =
    state.paddles[otherSeat(paddle.seat)].y - middle - ai.shotBias * paddle.halfLength;
  const side = Math.sign(skill.aim === 'away' ? -otherSide : ai.shotBias);
  const cornerY = middle + side * (middle - AI.cornerMargin);
  const offset = atan2(cornerY - y, crossingLength(state.field)) / BALL.steepestAngle;
  return clamp(offset, -AI.cornerOffset, AI.cornerOffset);
}

/** The velocity with which it will sweep through this shot, for spin; or 0. */
function swingOf(ai: AiState, skill: Skill): number {
  return Math.abs(ai.shotBias) < skill.swingShare ? Math.sign(ai.shotBias) * skill.speed : 0;
}

/** Where the paddle should wait, by the present prediction: beside the ball if it will swing. */
function chooseTargetY(
  state: State,
  paddle: Paddle,
  ai: AiState,
  skill: Skill,
  incoming?: Ball,
): number {
  if (!incoming) return state.field.height / 2;
  if (fogClearance(state, incoming.x) < 0) return ai.nextTargetY;
  const y =
    predictY(state.field, incoming) + ai.shotError * skill.error * errorScale(state, incoming);
  const isCounter = incoming.isSmash && skill.isCounterer;
  const offset = isCounter ? 0 : chooseOffset(state, paddle, ai, skill, y) * strikeReach(paddle);
  return y - offset - swingOf(ai, skill) * AI.windUpSeconds;
}

function wantedVelocity(
  state: State,
  y: number,
  ai: AiState,
  skill: Skill,
  incoming?: Ball,
): number {
  const gap = ai.targetY - y;
  const swing = swingOf(ai, skill);
  if (incoming && swing !== 0 && secondsToArrive(state.field, incoming) < AI.swingSeconds) {
    const isShortOfBall = (gap + swing * AI.windUpSeconds) * swing > 0;
    return isShortOfBall ? swing : 0;
  }
  if (Math.abs(gap) < AI.deadZone) return 0;
  const limit = skill.speed * (incoming ? 1 : skill.idleSpeedShare);
  return clamp(gap * AI.approachRate, -limit, limit);
}

/** Multiplies its error for a shot, by how far it must run to meet it, and for a smash. */
function strainScale(state: State, paddle: Paddle, skill: Skill, ball: Ball): number {
  const run = predictY(state.field, ball) - paddle.y;
  const pressure =
    square(run / AI.usualRun) * (ball.isSmash && !skill.isCounterer ? AI.smashPressure : 1);
  return lerp(1, pressure, skill.strain);
}

function isTimeToFlick(state: State, ai: AiState, skill: Skill, ball: Ball): boolean {
  if (Math.abs(ai.shotBias) >= skill.smashShare) return false;
  const errorSeconds = ai.shotBias * skill.reactionTicks * TICK_SECONDS * AI.flickErrorShare;
  return secondsToArrive(state.field, ball) < AI.flickLeadSeconds + errorSeconds;
}

/** Advances a computer player by one tick, and fills in the input that a person would give. */
export function stepAi(
  state: State,
  paddle: Paddle,
  ai: AiState,
  skill: Skill,
  source: RandomSource,
  input: SeatInput,
): void {
  const incoming = findIncomingBall(state, paddle);
  const shot = incoming ? incoming.returns + incoming.deflections : NO_SHOT;
  const isNewShot = shot !== ai.shot;
  if (isNewShot) {
    ai.shot = shot;
    // Draw one error for the whole shot, so that its predictions converge and do not jitter.
    const error = randomError(source);
    // Squaring makes it small on most shots, which leaves room to aim, and large on a few.
    ai.shotError = error * Math.abs(error);
    if (incoming) ai.shotError *= strainScale(state, paddle, skill, incoming);
    ai.shotBias = randomBetween(source, -1, 1);
  }
  ai.reactionTicks = countDown(ai.reactionTicks);
  if (ai.reactionTicks === 0) ai.targetY = ai.nextTargetY;
  if (ai.reactionTicks === 0 || isNewShot) {
    ai.nextTargetY = chooseTargetY(state, paddle, ai, skill, incoming);
    ai.reactionTicks = skill.reactionTicks;
  }
  const wanted = wantedVelocity(state, paddle.y, ai, skill, incoming);
  ai.velocity = lerp(ai.velocity, wanted, AI.agility);
  // Snap to 0, because easing alone would never reach it.
  if (Math.abs(ai.velocity) < 1) ai.velocity = 0;
  input.push = ai.velocity / PADDLE.topSpeed;
  input.isFlicking =
    incoming !== undefined && isCharged(paddle) && isTimeToFlick(state, ai, skill, incoming);
}
