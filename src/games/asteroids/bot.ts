import { FINISH, OVERTIME, type Offer } from '../../contract/offers';
import type { Player } from '../../contract/rules';
import type { MovingBody, Point } from '../../engine/sim/body';
import { at } from '../../engine/sim/list';
import { angleBetween, clamp, magnitude } from '../../engine/sim/math';
import { atan2, square } from '../../engine/sim/portable';
import {
  chance,
  pick,
  randomError,
  randomStream,
  type RandomSource,
} from '../../engine/sim/random';
import { secondsToTicks, TICK_SECONDS } from '../../engine/sim/time';
import { wrappedBearing, wrappedDelta, wrappedDistance } from '../../engine/sim/wrap';
import { ENEMIES } from './content/enemies';
import { isWindingUp } from './rules/attacks';
import { isArmoured } from './rules/bosses';
import { hasFreeSlot, levelOf, UPGRADE_OFFER } from './rules/choices';
import { gunRange } from './rules/gun';
import { hullOf, outlineOf } from './rules/hulls';
import { idlePilot, type Input, type Pilot } from './rules/input';
import { canBeRevived } from './rules/respawn';
import { bodyAt } from './rules/space';
import type { Ship, State } from './rules/state';
import { traitsOf } from './rules/traits';
import { ENEMY_MISSILE, GUN } from './rules/tuning';
import {
  flyWithOneStick,
  flyWithTwoSticks,
  TURN_ONLY_STRENGTH,
  type Push,
  type Scheme,
} from './schemes';

interface Skill {
  scheme: Scheme;
  /** It looks this often, and its thumbs act on what it saw the time before. */
  reactionTicks: number;
  /** The standard deviation of its thumbs' angles, in radians. */
  aimError: number;
  /** The chance that it notices any one danger in one look. */
  attention: number;
}

/** Human-like limits, for the difficulty figures. Change the game to meet a figure, never these. */
export const PRACTISED: Skill = {
  scheme: 'twin',
  reactionTicks: secondsToTicks(0.25),
  aimError: 0.14,
  attention: 0.5,
};

export const BEGINNER: Skill = {
  ...PRACTISED,
  reactionTicks: secondsToTicks(0.45),
  aimError: 0.42,
};

/** The bot that players watch, on the home card and with `?bot`. */
const DEMO: Skill = {
  scheme: 'twin',
  reactionTicks: secondsToTicks(0.17),
  aimError: 0.06,
  attention: 0.6,
};

const FORESIGHT_SECONDS = 1.3;
const SAFE_GAP = 22;
/** With one stick it must stop aiming to dodge, so it waits for more danger than this. */
const DODGE_URGENCY = 0.45;
const JUMP_URGENCY = 0.85;
/** As a share of its gun's range. */
const FIGHTING_DISTANCE = 0.575;
/** It takes the line of an announced attack for a shot of this speed. */
const ANNOUNCED_SPEED = 300;
/** It fetches a pickup that is this near. */
const PICKUP_DISTANCE = 220;
/** A target counts as this much farther for each radian of turning, and nearer if it is a danger. */
const TARGET_COST = { turn: 45, urgency: 150 };

/** The dangers and the best target that it finds in one look. */
interface Assessment {
  /** The sum of the directions away from each danger, weighted by urgency. */
  escape: Point;
  /** Of the soonest danger: from 0, for none, to 1. */
  urgency: number;
  /** Where to shoot at the best target, how far that is, and its cost: lower is better. */
  aim: number;
  distance: number;
  cost: number;
}

function assessField(state: State, ship: Ship, skill: Skill, source: RandomSource): Assessment {
  const { width, height } = state.field;
  // It allows for its own delay, as people do.
  const delay = skill.reactionTicks * TICK_SECONDS;
  const assessment = {
    escape: { x: 0, y: 0 },
    urgency: 0,
    aim: ship.heading,
    distance: 0,
    cost: Infinity,
  };

  function weigh(body: MovingBody, radius: number, canBeShot: boolean): void {
    const closingX = body.velocityX - ship.velocityX;
    const closingY = body.velocityY - ship.velocityY;
    const x = wrappedDelta(ship.x, body.x, width) + closingX * delay;
    const y = wrappedDelta(ship.y, body.y, height) + closingY * delay;
    const distance = magnitude(x, y);
    const closing = magnitude(closingX, closingY) || 1;
    const nearestSeconds = clamp(
      -(x * closingX + y * closingY) / square(closing),
      0,
      FORESIGHT_SECONDS,
    );
    const passX = x + closingX * nearestSeconds;
    const passY = y + closingY * nearestSeconds;
    const pass = magnitude(passX, passY) || 1;
    const reach = radius + hullOf(ship).radius;
    // What comes round the edge of the screen is easily overlooked.
    const isAcrossEdge =
      Math.abs(body.x - ship.x) > width / 2 || Math.abs(body.y - ship.y) > height / 2;
    const attention = isAcrossEdge ? skill.attention / 3 : skill.attention;
    let urgency = 0;
    if (pass < reach + SAFE_GAP && chance(source, attention)) {
      urgency = clamp(1 - (distance - reach) / (closing * FORESIGHT_SECONDS), 0.1, 1);
      assessment.escape.x -= (passX / pass + x / (distance || 1) / 2) * urgency;
      assessment.escape.y -= (passY / pass + y / (distance || 1) / 2) * urgency;
      assessment.urgency = Math.max(assessment.urgency, urgency);
    }

    const flightSeconds = distance / (GUN.speed * traitsOf(ship).shotSpeed);
    const aim = atan2(y + body.velocityY * flightSeconds, x + body.velocityX * flightSeconds);
    const turn = Math.abs(angleBetween(ship.heading, aim));
    const cost = distance - radius + TARGET_COST.turn * turn - TARGET_COST.urgency * urgency;
    if (!canBeShot || cost >= assessment.cost) return;
    assessment.aim = aim;
    assessment.distance = distance;
    assessment.cost = cost;
  }

  for (const rock of state.rocks) weigh(rock, rock.outline.radius, true);
  for (const enemy of state.enemies) {
    const { radius } = outlineOf(enemy);
    weigh(enemy, radius, enemy.warningTicks === 0 && !isArmoured(state, enemy));
    const isAiming = isWindingUp(enemy) && ENEMIES[enemy.kind].role !== 'hazard';
    if (isAiming) weigh(bodyAt(enemy, enemy.aim, ANNOUNCED_SPEED), 0, false);
  }
  for (const shot of state.enemyShots) weigh(shot, 0, false);
  for (const missile of state.enemyMissiles) {
    weigh(bodyAt(missile, missile.heading, ENEMY_MISSILE.lockedSpeed), 0, true);
  }
  return assessment;
}

/** Out of danger first, then to a wrecked partner or a pickup, then within range of its target. */
function chooseMove(state: State, ship: Ship, assessment: Assessment, leastUrgency: number): Push {
  if (assessment.urgency > leastUrgency) {
    const angle = atan2(assessment.escape.y, assessment.escape.x);
    return { angle, strength: Math.min(1, 0.5 + assessment.urgency) };
  }
  const errand =
    state.ships.find((one) => canBeRevived(state, one)) ??
    state.pickups.find((one) => wrappedDistance(ship, one, state.field) < PICKUP_DISTANCE);
  if (errand && assessment.urgency === 0) {
    return { angle: wrappedBearing(ship, errand, state.field), strength: 0.8 };
  }
  return {
    angle: assessment.aim,
    strength: assessment.distance > FIGHTING_DISTANCE * gunRange(ship) ? 0.8 : 0,
  };
}

function plan(state: State, ship: Ship, skill: Skill, source: RandomSource): Pilot {
  const pilot = idlePilot();
  const assessment = assessField(state, ship, skill, source);
  const isTwin = skill.scheme === 'twin';
  const hasTarget = assessment.cost < gunRange(ship);
  const move = chooseMove(state, ship, assessment, isTwin ? 0 : DODGE_URGENCY);
  move.angle += randomError(source) * skill.aimError;
  if (isTwin) {
    const angle = assessment.aim + randomError(source) * skill.aimError;
    flyWithTwoSticks(pilot, move, { angle, strength: Number(hasTarget) });
  } else {
    move.strength ||= TURN_ONLY_STRENGTH;
    flyWithOneStick(pilot, move, hasTarget || skill.scheme === 'thumb');
  }
  const isCornered = assessment.urgency > JUMP_URGENCY && ship.safeTicks === 0;
  pilot.isJumping = isCornered && chance(source, skill.attention / 4);
  return pilot;
}

/** It has no favourites, so its builds are a fair sample. It never swaps, and never plays overtime. */
function chooseFrom(state: State, offer: Offer, source: RandomSource): string | undefined {
  if (offer.kind === OVERTIME) return FINISH;
  if (offer.kind !== UPGRADE_OFFER) return offer.choices.at(-1);
  const ship = at(state.ships, offer.seat ?? 0);
  const usable = offer.choices.filter((id) => hasFreeSlot(ship) || levelOf(ship, id) > 0);
  return pick(source, usable.length > 0 ? usable : offer.choices);
}

export function createBot(seed: number, skill = DEMO): Player<State, Input> {
  const source = randomStream(seed, -1);
  const input: [Pilot, Pilot] = [idlePilot(), idlePilot()];
  const planned = [idlePilot(), idlePilot()];
  return {
    choose: (state, offer) => chooseFrom(state, offer, source),
    read(state) {
      if (state.tick % skill.reactionTicks !== 0) return input;
      // Acting on the previous plan is what gives it a reaction time.
      for (const [seat, ship] of state.ships.entries()) {
        input[seat] = at(planned, seat);
        planned[seat] = plan(state, ship, skill, source);
      }
      return input;
    },
  };
}
