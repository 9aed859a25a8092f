// Exact collision of outlines, concave or not, on a field that wraps. Only the nearest copy of a
// body is tested, so two radii together must be less than half the field's short side.
import type { Body, Point, Size } from './body';
import { at, cycle } from './list';
import { magnitude } from './math';
import { cos, sin } from './portable';
import { wrappedDelta } from './wrap';

/** An outline about its own origin. It is never changed once made, so its picture can be cached. */
export interface Polygon {
  corners: Point[];
  /** The distance to its farthest corner. */
  radius: number;
}

/** Where a polygon's origin lies, and which way its x axis points. */
export interface Pose extends Body {
  heading: number;
}

/** The time of a touch that never comes: later than any other. */
export const MISS = Infinity;

/** The segment under test, in a polygon's own coordinates. Shared, so a test makes no garbage. */
const start: Point = { x: 0, y: 0 };
const end: Point = { x: 0, y: 0 };

export function createPolygon(corners: Point[]): Polygon {
  return { corners, radius: Math.max(...corners.map(({ x, y }) => magnitude(x, y))) };
}

export function polygonArea({ corners }: Polygon): number {
  let twiceArea = 0;
  let last = at(corners, corners.length - 1);
  for (const corner of corners) {
    twiceArea += last.x * corner.y - corner.x * last.y;
    last = corner;
  }
  return Math.abs(twiceArea) / 2;
}

/** A ray from inside crosses the outline an odd number of times. */
function contains({ corners }: Polygon, { x, y }: Point): boolean {
  let isInside = false;
  let last = at(corners, corners.length - 1);
  for (const corner of corners) {
    if (corner.y > y !== last.y > y) {
      const crossingX = corner.x + ((y - corner.y) / (last.y - corner.y)) * (last.x - corner.x);
      if (x < crossingX) isInside = !isInside;
    }
    last = corner;
  }
  return isInside;
}

/** The share of the way from `start` to `end` at which the segment first touches the polygon. */
function entryTime(polygon: Polygon): number {
  if (contains(polygon, start)) return 0;
  const moveX = end.x - start.x;
  const moveY = end.y - start.y;
  let earliest = MISS;
  let last = at(polygon.corners, polygon.corners.length - 1);
  let lastSide = moveX * (last.y - start.y) - moveY * (last.x - start.x);
  for (const corner of polygon.corners) {
    // Each corner's side of the line is found once, so no line slips between two edges.
    const side = moveX * (corner.y - start.y) - moveY * (corner.x - start.x);
    if (side > 0 !== lastSide > 0) {
      const time =
        ((last.x - start.x) * (corner.y - last.y) - (last.y - start.y) * (corner.x - last.x)) /
        (side - lastSide);
      if (time >= 0 && time <= 1 && time < earliest) earliest = time;
    }
    last = corner;
    lastSide = side;
  }
  return earliest;
}

/**
 * When in the last tick a moving point first touched a moving polygon: from 0 to 1, or `MISS`.
 * However fast the point, it cannot pass through.
 */
export function sweepPoint(point: Body, polygon: Polygon, pose: Pose, field: Size): number {
  const x = wrappedDelta(pose.x, point.x, field.width);
  const y = wrappedDelta(pose.y, point.y, field.height);
  const moveX = point.x - point.previousX - (pose.x - pose.previousX);
  const moveY = point.y - point.previousY - (pose.y - pose.previousY);
  const reach = polygon.radius + Math.abs(moveX) + Math.abs(moveY);
  if (x * x + y * y > reach * reach) return MISS;

  const cosine = cos(pose.heading);
  const sine = sin(pose.heading);
  end.x = x * cosine + y * sine;
  end.y = y * cosine - x * sine;
  start.x = end.x - (moveX * cosine + moveY * sine);
  start.y = end.y - (moveY * cosine - moveX * sine);
  return entryTime(polygon);
}

/** Whether any edge of `a` crosses `b` or lies inside it. */
function reachesInto(a: Polygon, poseA: Pose, b: Polygon, poseB: Pose, field: Size): boolean {
  const x = wrappedDelta(poseB.x, poseA.x, field.width);
  const y = wrappedDelta(poseB.y, poseA.y, field.height);
  const reach = a.radius + b.radius;
  if (x * x + y * y > reach * reach) return false;

  const originX = x * cos(poseB.heading) + y * sin(poseB.heading);
  const originY = y * cos(poseB.heading) - x * sin(poseB.heading);
  const cosine = cos(poseA.heading - poseB.heading);
  const sine = sin(poseA.heading - poseB.heading);
  for (let index = -1; index < a.corners.length; index++) {
    const corner = cycle(a.corners, index);
    start.x = end.x;
    start.y = end.y;
    end.x = originX + corner.x * cosine - corner.y * sine;
    end.y = originY + corner.x * sine + corner.y * cosine;
    if (index >= 0 && entryTime(b) !== MISS) return true;
  }
  return false;
}

export function polygonsOverlap(
  a: Polygon,
  poseA: Pose,
  b: Polygon,
  poseB: Pose,
  field: Size,
): boolean {
  return reachesInto(a, poseA, b, poseB, field) || reachesInto(b, poseB, a, poseA, field);
}
