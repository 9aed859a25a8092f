// Moving about the wrapping field, and what lies near a place on it.
import {
  coast,
  moveAhead,
  rememberPosition,
  type Body,
  type MovingBody,
  type Point,
  type Size,
} from '../../../engine/sim/body';
import { lerp } from '../../../engine/sim/math';
import { atan2, cos, sin } from '../../../engine/sim/portable';
import { random, type RandomSource } from '../../../engine/sim/random';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { countDown } from '../../../engine/sim/timers';
import { wrapBody, wrappedBearing, wrappedDelta, wrappedDistance } from '../../../engine/sim/wrap';
import { ENEMIES } from '../content/enemies';
import type { Ship, State } from './state';

export function bodyAt({ x, y }: Point, course: number, speed: number): MovingBody {
  const velocityX = cos(course) * speed;
  const velocityY = sin(course) * speed;
  return { x, y, previousX: x, previousY: y, velocityX, velocityY };
}

export function setCourse(body: MovingBody, course: number, speed: number): void {
  body.velocityX = cos(course) * speed;
  body.velocityY = sin(course) * speed;
}

/** Eases a body's velocity towards a course. `agility` is the share that it corrects a second. */
export function easeCourse(body: MovingBody, course: number, speed: number, agility: number): void {
  const share = agility * TICK_SECONDS;
  body.velocityX = lerp(body.velocityX, cos(course) * speed, share);
  body.velocityY = lerp(body.velocityY, sin(course) * speed, share);
}

export function courseOf(body: MovingBody): number {
  return atan2(body.velocityY, body.velocityX);
}

export function drift(body: MovingBody, field: Size): void {
  coast(body);
  wrapBody(body, field);
}

/** Moves a body along a heading, as part of this tick's motion. */
export function moveAlong(body: Body, heading: number, distance: number, field: Size): void {
  moveAhead(body, heading, distance);
  wrapBody(body, field);
}

/** Puts a body so far from a point, along a heading. Unless it `glides`, the way there is not drawn. */
export function placeAt(
  body: Body,
  from: Point,
  heading: number,
  distance: number,
  field: Size,
  glides = false,
): void {
  body.x += wrappedDelta(body.x, from.x, field.width);
  body.y += wrappedDelta(body.y, from.y, field.height);
  moveAlong(body, heading, distance, field);
  if (!glides) rememberPosition(body);
}

/** Moves a body straight away from a point, if need be, until it is at least so far from it. */
export function pushAway(body: Body, from: Point, distance: number, field: Size): void {
  const shortfall = distance - wrappedDistance(from, body, field);
  if (shortfall > 0) moveAlong(body, wrappedBearing(from, body, field), shortfall, field);
}

/** Anywhere but within `margin` of an edge, which is a share of the field. */
export function randomPlace({ width, height }: Size, source: RandomSource, margin: number): Point {
  const share = (): number => margin + (1 - 2 * margin) * random(source);
  return { x: width * share(), y: height * share() };
}

export function nearestShip({ ships, field }: State, point: Point): Ship | undefined {
  let nearest: Ship | undefined;
  for (const ship of ships) {
    if (!ship.isFlying) continue;
    if (!nearest || wrappedDistance(point, ship, field) < wrappedDistance(point, nearest, field)) {
      nearest = ship;
    }
  }
  return nearest;
}

/** How far a point is from the nearest rock or enemy, each taken as a circle. */
export function clearanceAt({ rocks, enemies, field }: State, point: Point): number {
  let room = Infinity;
  for (const rock of rocks) {
    room = Math.min(room, wrappedDistance(point, rock, field) - rock.outline.radius);
  }
  for (const enemy of enemies) {
    room = Math.min(room, wrappedDistance(point, enemy, field) - ENEMIES[enemy.kind].hull.radius);
  }
  return room;
}

export function hasExpired(body: { lifeTicks: number }): boolean {
  return body.lifeTicks === 0;
}

/** Moves on a body that lasts only so long. */
export function driftAndAge(body: MovingBody & { lifeTicks: number }, field: Size): void {
  drift(body, field);
  body.lifeTicks = countDown(body.lifeTicks);
}

/** So many offsets, `gap` apart and centred on 0. */
export function abreast(count: number, gap: number): number[] {
  return Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * gap);
}

/** Moves a body towards a point, or away from it at a negative speed. It fades to nothing at `reach`. */
export function attract(
  { field }: State,
  body: Body,
  to: Point,
  speed: number,
  reach: number,
): void {
  const share = 1 - wrappedDistance(body, to, field) / reach;
  if (share > 0)
    moveAlong(body, wrappedBearing(body, to, field), speed * share * TICK_SECONDS, field);
}
