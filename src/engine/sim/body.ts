import { magnitude } from './math';
import { atan2, cos, sin } from './portable';
import { TICK_SECONDS } from './time';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A rectangle by its top-left corner. */
export interface Rect extends Point, Size {}

/** A thing that moves. It keeps where it was a tick ago, so that a frame can fall between. */
export interface Body extends Point {
  previousX: number;
  previousY: number;
}

/** Velocity is in units a second. */
export interface MovingBody extends Body {
  velocityX: number;
  velocityY: number;
}

export function rememberPosition(body: Body): void {
  body.previousX = body.x;
  body.previousY = body.y;
}

/** Puts a body somewhere without drawing the way there. */
export function teleport(body: Body, x: number, y: number): void {
  body.x = body.previousX = x;
  body.y = body.previousY = y;
}

/** Moves a body on by one tick at its velocity. */
export function coast(body: MovingBody): void {
  // Bodies of many shapes come through here, so V8 boxes each number that is read: read each once.
  const { x, y } = body;
  body.previousX = x;
  body.previousY = y;
  body.x = x + body.velocityX * TICK_SECONDS;
  body.y = y + body.velocityY * TICK_SECONDS;
}

export function distanceBetween(from: Point, to: Point): number {
  return magnitude(to.x - from.x, to.y - from.y);
}

/** The heading from one point to another. */
export function bearing(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** The point that lies so far from another along a heading. */
export function pointAhead(from: Point, heading: number, distance: number): Point {
  return { x: from.x + cos(heading) * distance, y: from.y + sin(heading) * distance };
}

export function moveAhead(point: Point, heading: number, distance: number): void {
  point.x += cos(heading) * distance;
  point.y += sin(heading) * distance;
}

/** Where to draw a body in a frame that lies `alpha` of the way from the last tick to this. */
export function drawnX(body: Body, alpha: number): number {
  return body.previousX + (body.x - body.previousX) * alpha;
}

export function drawnY(body: Body, alpha: number): number {
  return body.previousY + (body.y - body.previousY) * alpha;
}
