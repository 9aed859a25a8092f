// A bot with a person's limits: it reacts late, misjudges the ball, and places the paddle with error.
import { FINISH, OVERTIME, type Offer } from '../../contract/offers';
import type { Player } from '../../contract/rules';
import { at } from '../../engine/sim/list';
import { clamp } from '../../engine/sim/math';
import { atan2, square } from '../../engine/sim/portable';
import { pick, random, randomError, randomStream } from '../../engine/sim/random';
import { secondsToTicks, TICK_SECONDS } from '../../engine/sim/time';
import { HAZARDS } from './content/attacks';
import type { PerkId } from './content/perks';
import { isHarmful } from './content/pickups';
import { hazardProgress } from './rules/boss';
import { nearestTarget } from './rules/brick-queries';
import { cellX, cellY } from './rules/cells';
import { keepInside } from './rules/court';
import type { Input } from './rules/input';
import { isOn, modified } from './rules/modifiers';
import { isPerk } from './rules/perks';
import type { Ball, Court, State } from './rules/state';
import { BALL, PADDLE } from './rules/tuning';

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

/** The human-like limits that the difficulty figures are measured with. */
export const PRACTISED: Skill = {
  reactionTicks: secondsToTicks(0.25),
  judgementError: 0.12,
  handError: 0.025,
  handSpeed: 3,
  staminaTicks: Infinity,
};

export const BEGINNER: Skill = {
  reactionTicks: secondsToTicks(0.45),
  judgementError: 0.36,
  handError: 0.075,
  handSpeed: 3,
  staminaTicks: Infinity,
};

/** For the home card and `?bot`: it starts nearly perfect, then tires. */
const DEMO: Skill = {
  reactionTicks: secondsToTicks(0.05),
  judgementError: 0.03,
  handError: 0.01,
  handSpeed: 4,
  staminaTicks: secondsToTicks(90),
};

/** How often it picks a target and draws new errors. */
const REPLAN_TICKS = secondsToTicks(0.3);
/** The share of the way to its goal that the hand goes in a tick. */
const HAND_EASING = 0.2;
/** It aims with no more than this much of the paddle, to keep a margin for error. */
const MAX_AIM_SHARE = 0.55;
/** It leaves the ball for a pickup only with this much time in hand. */
const SPARE_SECONDS = 0.55;
/** It goes for pickups that are within this height of the paddle. */
const PICKUP_RANGE = 130;
/** It starts to dodge a hazard that will hurt within this time. */
const DODGE_TICKS = secondsToTicks(0.9);
/** It looks at an offer for this long, so that a watcher can see it. */
const READING_TICKS = secondsToTicks(1.5);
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
function aimOffset(state: State, x: number, cell: number): number {
  const { paddle } = state;
  const angle = atan2(cellX(state, cell) - x, paddle.y - cellY(state, cell));
  const share = angle / PADDLE.edgeAngle / modified(state, 'returnAngleScale');
  // It plays to its perks: from an end if that pays, and from the centre if that does.
  const centreGain = modified(state, 'comboPerCentreReturn');
  if (centreGain < 0) return Math.sign(share) * MAX_AIM_SHARE * paddle.halfWidth;
  const limit =
    centreGain > 0 || isOn(state, 'sideEndsCombo') ? PADDLE.centreShare / 2 : MAX_AIM_SHARE;
  return clamp(share, -limit, limit) * paddle.halfWidth;
}

/** The nearest place to a goal that no announced hazard is about to hit. */
function dodge({ hazards, court, paddle }: State, goal: number): number {
  let left = Infinity;
  let right = -Infinity;
  for (const hazard of hazards) {
    const { activeTicks, halfWidth, isColumn } = HAZARDS[hazard.kind];
    const ticksLeft = ((isColumn ? 0 : 1) - hazardProgress(hazard)) * activeTicks;
    const reach = halfWidth * court.width + paddle.halfWidth;
    const isApart = hazard.targetX - reach > right || hazard.targetX + reach < left;
    if (ticksLeft > DODGE_TICKS || (isApart && Math.abs(hazard.targetX - goal) > reach)) continue;
    left = Math.min(left, hazard.targetX - reach);
    right = Math.max(right, hazard.targetX + reach);
  }
  if (goal <= left || goal >= right) return goal;
  const fits = (x: number): boolean => keepInside(court, x, paddle.halfWidth) === x;
  return fits(left) && (goal - left < right - goal || !fits(right)) ? left : right;
}

/** Picks a perk, or another of an offer's choices. */
export type Picker = (state: State, perks: PerkId[], offer: Offer) => string;

export function createBot(seed: number, skill = DEMO, picker?: Picker): Player<State, Input> {
  const source = randomStream(seed, 1);
  const input: Input = { drag: 0, steer: 0, isServing: false, isHolding: false };
  /** A ring buffer that delays each goal by the reaction time. NaN means no goal yet. */
  const goals = new Float64Array(skill.reactionTicks + 1).fill(NaN);
  let landingError = 0;
  let placingError = 0;
  /** From 0 to 1: varies its aim. */
  let shotBias = 0.5;
  let targetCell = 0;

  function chooseGoal(state: State): number {
    const { court } = state;
    let next: Ball | undefined;
    let distance = Infinity;
    for (const ball of state.balls) {
      const away = distanceToPaddle(court, ball);
      if (ball.holdTicks > 0 || away < -BALL.radius * 3 || away >= distance) continue;
      next = ball;
      distance = away;
    }
    const secondsInHand = distance / state.ballSpeed;
    const goal = goalFor(state, next, distance);
    // With the ball almost down it takes the hit instead, unless that would cost a life too.
    const isBallFirst = secondsInHand < SPARE_SECONDS && state.timers.cracked === 0;
    return isBallFirst ? goal : dodge(state, goal);
  }

  function goalFor(state: State, next: Ball | undefined, distance: number): number {
    const { court, paddle } = state;
    if (distance / state.ballSpeed > SPARE_SECONDS && !isOn(state, 'pickupEndsCombo')) {
      for (const { kind, x, y } of state.pickups) {
        if (!isHarmful(kind) && y < paddle.y && y > paddle.y - PICKUP_RANGE * court.speedScale)
          return x;
      }
    }
    if (!next) return paddle.x;
    // While the ball rises it waits under it, a third of the way towards the middle.
    if (next.directionY < 0) return (next.x * 2 + court.left + court.width / 2) / 3;
    const x = landingX(court, next, distance) + landingError * distance;
    // The bias stops it from trying the same blocked shot for ever.
    return (
      x -
      aimOffset(state, x, targetCell) +
      (shotBias - 0.5) * paddle.halfWidth * 0.4 +
      placingError * court.width
    );
  }

  function read(state: State): Input {
    const { tick, paddle, court } = state;
    if (tick % REPLAN_TICKS === 0) {
      targetCell = nearestTarget(state, paddle) ?? 0;
      landingError = randomError(source) * skill.judgementError;
      placingError =
        randomError(source) * skill.handError * (1 + square(tick / skill.staminaTicks));
      const isRising = (state.balls[0]?.directionY ?? 0) < 0;
      if (isRising) shotBias = random(source);
    }
    goals[tick % goals.length] = chooseGoal(state);
    const goal = at(goals, (tick + 1) % goals.length);
    const reach = skill.handSpeed * court.width * TICK_SECONDS;
    input.drag = Number.isNaN(goal) ? 0 : clamp((goal - paddle.x) * HAND_EASING, -reach, reach);
    input.isServing = state.phaseTicks % SERVE_TICKS === SERVE_TICKS - 1;
    return input;
  }

  function choose(state: State, offer: Offer): string | undefined {
    if (offer.kind === OVERTIME) return FINISH;
    if (state.phaseTicks < READING_TICKS) return undefined;
    const perks = offer.choices.filter(isPerk);
    return picker ? picker(state, perks, offer) : pick(source, perks);
  }

  return { read, choose };
}
