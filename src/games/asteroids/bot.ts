import type { MovingBody, Point } from '../../engine/sim/body';
import { itemAt } from '../../engine/sim/list';
import { angleBetween, clamp, magnitude } from '../../engine/sim/math';
import { chance, randomError, randomStream, type RandomSource } from '../../engine/sim/random';
import { secondsToTicks, TICK_SECONDS } from '../../engine/sim/time';
import { wrappedBearing, wrappedDelta, wrappedDistance } from '../../engine/sim/wrap';
import type { Bot } from '../game-rules';
import { outlineOf, SHIP_HULL } from './rules/hulls';
import { idlePilot, type Input, type Pilot } from './rules/input';
import { bodyAt } from './rules/space';
import type { Ship, State } from './rules/state';
import { ENEMY_MISSILE, GUN } from './rules/tuning';
import {
  flyWithOneStick,
  flyWithTwoSticks,
  TURN_ONLY_STRENGTH,
  type Push,
  type Scheme,
} from './schemes';

export interface Skill {
  scheme: Scheme;
  /** It looks this often, and its thumbs act on what it saw the time before. */
  reactionTicks: number;
  /** The standard deviation of its thumbs' angles, in radians. */
  aimError: number;
  /** The chance that it notices any one danger in one look. */
  attention: number;
}

const PRACTISED: Skill = {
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
const FIGHTING_DISTANCE = 230;

/** What it makes of the field in one look. */
interface Outlook {
  /** The sum of the ways out of each danger. */
  escape: Point;
  /** Of the soonest danger: from 0, for none, to 1. */
  urgency: number;
  /** Where to shoot at the best target, how far that is, and how little it is wanted. */
  aim: number;
  distance: number;
  cost: number;
}

function lookAround(state: State, ship: Ship, skill: Skill, source: RandomSource): Outlook {
  const { width, height } = state.field;
  // It allows for its own delay, as people do.
  const delay = skill.reactionTicks * TICK_SECONDS;
  const outlook = {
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
      -(x * closingX + y * closingY) / closing ** 2,
      0,
      FORESIGHT_SECONDS,
    );
    const passX = x + closingX * nearestSeconds;
    const passY = y + closingY * nearestSeconds;
    const pass = magnitude(passX, passY) || 1;
    const reach = radius + SHIP_HULL.radius;
    // What comes round the edge of the screen is easily overlooked.
    const isAcrossEdge =
      Math.abs(body.x - ship.x) > width / 2 || Math.abs(body.y - ship.y) > height / 2;
    const attention = isAcrossEdge ? skill.attention / 3 : skill.attention;
    let urgency = 0;
    if (pass < reach + SAFE_GAP && chance(source, attention)) {
      urgency = clamp(1 - (distance - reach) / (closing * FORESIGHT_SECONDS), 0.1, 1);
      outlook.escape.x -= (passX / pass + x / (distance || 1) / 2) * urgency;
      outlook.escape.y -= (passY / pass + y / (distance || 1) / 2) * urgency;
      outlook.urgency = Math.max(outlook.urgency, urgency);
    }

    const flightSeconds = distance / GUN.speed;
    const aim = Math.atan2(y + body.velocityY * flightSeconds, x + body.velocityX * flightSeconds);
    const cost = distance - radius + 45 * Math.abs(angleBetween(ship.heading, aim)) - 150 * urgency;
    if (!canBeShot || cost >= outlook.cost) return;
    outlook.aim = aim;
    outlook.distance = distance;
    outlook.cost = cost;
  }

  for (const rock of state.rocks) weigh(rock, rock.outline.radius, true);
  for (const enemy of state.enemies)
    weigh(enemy, outlineOf(enemy).radius, enemy.warningTicks === 0);
  for (const shot of state.enemyShots) weigh(shot, 0, false);
  for (const missile of state.enemyMissiles) {
    weigh(bodyAt(missile, missile.heading, ENEMY_MISSILE.lockedSpeed), 0, true);
  }
  return outlook;
}

/** Out of danger first, then to a pickup, then within range of its target. */
function chooseMove(state: State, ship: Ship, outlook: Outlook, leastUrgency: number): Push {
  if (outlook.urgency > leastUrgency) {
    const angle = Math.atan2(outlook.escape.y, outlook.escape.x);
    return { angle, strength: Math.min(1, 0.5 + outlook.urgency) };
  }
  const pickup = state.pickups.find((one) => wrappedDistance(ship, one, state.field) < 220);
  if (pickup && outlook.urgency === 0) {
    return { angle: wrappedBearing(ship, pickup, state.field), strength: 0.8 };
  }
  return { angle: outlook.aim, strength: outlook.distance > FIGHTING_DISTANCE ? 0.8 : 0 };
}

function plan(state: State, ship: Ship, skill: Skill, source: RandomSource): Pilot {
  const pilot = idlePilot();
  const outlook = lookAround(state, ship, skill, source);
  const isTwin = skill.scheme === 'twin';
  const hasTarget = outlook.cost < GUN.speed;
  const move = chooseMove(state, ship, outlook, isTwin ? 0 : DODGE_URGENCY);
  move.angle += randomError(source) * skill.aimError;
  if (isTwin) {
    const angle = outlook.aim + randomError(source) * skill.aimError;
    flyWithTwoSticks(pilot, move, { angle, strength: Number(hasTarget) });
  } else {
    move.strength ||= TURN_ONLY_STRENGTH;
    flyWithOneStick(pilot, move, hasTarget || skill.scheme === 'thumb');
  }
  const isCornered = outlook.urgency > JUMP_URGENCY && ship.safeTicks === 0;
  pilot.isJumping = isCornered && chance(source, skill.attention / 4);
  return pilot;
}

export function createBot(seed: number, skill = PRACTISED): Bot<State, Input> {
  const source = randomStream(seed, -1);
  const input: [Pilot, Pilot] = [idlePilot(), idlePilot()];
  const planned = [idlePilot(), idlePilot()];
  return (state) => {
    if (state.tick % skill.reactionTicks !== 0) return input;
    for (let seat = 0; seat < state.ships.length; seat++) {
      input[seat] = itemAt(planned, seat);
      planned[seat] = plan(state, itemAt(state.ships, seat), skill, source);
    }
    return input;
  };
}
