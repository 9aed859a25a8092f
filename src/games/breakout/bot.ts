// A player with a hand and eyes: it acts on what it saw a moment ago, and it misjudges.
import { clamp } from '../../engine/sim/math';
import { random, randomError, randomStream } from '../../engine/sim/random';
import { secondsToTicks, TICK_SECONDS } from '../../engine/sim/time';
import type { Bot } from '../game-rules';
import { cellX, cellY } from './rules/court';
import type { Ball, Court, Input, State } from './rules/state';
import { BALL, PADDLE } from './rules/tuning';
import { nearestTarget } from './rules/wall';

export interface Skill {
  reactionTicks: number;
  /** The standard error of a judged landing, as a share of the way that the ball has to go. */
  judgementError: number;
  /** The standard error of the hand, as a share of the court's width. */
  handError: number;
  /** Court widths a second. */
  handSpeed: number;
  /** Its hand error has doubled after this long, so that its runs end. */
  staminaTicks: number;
}

const SHOWMAN: Skill = {
  reactionTicks: secondsToTicks(0.05),
  judgementError: 0.03,
  handError: 0.01,
  handSpeed: 4,
  staminaTicks: secondsToTicks(90),
};

const GLANCE_TICKS = secondsToTicks(0.3);
/** The share of the way to its goal that the hand goes in a tick. */
const HAND_EASING = 0.2;
/** It aims with no more than this much of the paddle, to keep a margin for error. */
const BOLDEST_SHARE = 0.55;
/** It leaves the ball for a pickup only with this much time in hand. */
const SPARE_SECONDS = 0.55;
const SERVE_TICKS = secondsToTicks(0.7);

/** How far a ball flies before it comes down to the paddle, were a rising one to turn now. */
function distanceToPaddle(court: Court, ball: Ball): number {
  const drop = court.paddleY - PADDLE.halfHeight - BALL.radius - ball.y;
  return ball.directionY > 0 ? drop / ball.directionY : court.paddleY - court.bricksTop + drop;
}

/** Where a falling ball lands, after any bounces off the side walls. */
function landingX(court: Court, ball: Ball, distance: number): number {
  const left = court.left + BALL.radius;
  const span = court.width - BALL.radius * 2;
  const unfolded = Math.abs(ball.x + ball.directionX * distance - left) % (span * 2);
  return left + span - Math.abs(span - unfolded);
}

/** Where on the paddle a ball that lands at x must hit to fly at a cell. */
function aimOffset({ court, paddle }: State, x: number, cell: number): number {
  const lean = Math.atan2(cellX(court, cell) - x, paddle.y - cellY(court, cell));
  return clamp(lean / PADDLE.edgeLean, -BOLDEST_SHARE, BOLDEST_SHARE) * paddle.halfWidth;
}

export function createBot(seed: number, skill = SHOWMAN): Bot<State, Input> {
  const source = randomStream(seed, 1);
  const input: Input = { drag: 0, steer: 0, isServing: false };
  /** What it has decided and not yet acted on, by tick. */
  const goals = new Float64Array(skill.reactionTicks + 1).fill(NaN);
  let judgement = 0;
  let slip = 0;
  /** From 0 to 1: picks a perk, and varies its aim. */
  let whim = 0.5;
  let targetCell = 0;

  function chooseGoal(state: State): number {
    const { court, paddle } = state;
    if (state.phase === 'choosing') return court.left + court.width * whim;
    let next: Ball | undefined;
    let distance = Infinity;
    for (const ball of state.balls) {
      const away = distanceToPaddle(court, ball);
      if (ball.holdTicks > 0 || away < -BALL.radius * 3 || away >= distance) continue;
      next = ball;
      distance = away;
    }
    if (distance / state.ballSpeed > SPARE_SECONDS) {
      for (const { kind, x, y } of state.pickups) {
        if (kind !== 'narrow' && y < paddle.y && y > paddle.y - 130 * court.pace) return x;
      }
    }
    if (!next) return paddle.x;
    if (next.directionY < 0) return (next.x * 2 + court.left + court.width / 2) / 3;
    const x = landingX(court, next, distance) + judgement * distance;
    // A little play in its aim stops it from trying the same blocked shot for ever.
    return (
      x -
      aimOffset(state, x, targetCell) +
      (whim - 0.5) * paddle.halfWidth * 0.4 +
      slip * court.width
    );
  }

  return (state) => {
    const { tick, paddle, court } = state;
    if (tick % GLANCE_TICKS === 0) {
      targetCell = nearestTarget(state, paddle) ?? 0;
      judgement = randomError(source) * skill.judgementError;
      slip = randomError(source) * skill.handError * (1 + (tick / skill.staminaTicks) ** 2);
      if (state.phase !== 'choosing' && (state.balls[0]?.directionY ?? 0) < 0)
        whim = random(source);
    }
    goals[tick % goals.length] = chooseGoal(state);
    const goal = goals[(tick + 1) % goals.length] ?? NaN;
    const reach = skill.handSpeed * court.width * TICK_SECONDS;
    input.drag = clamp((goal - paddle.x) * HAND_EASING, -reach, reach) || 0;
    input.isServing = state.phaseTicks % SERVE_TICKS === SERVE_TICKS - 1;
    return input;
  };
}
