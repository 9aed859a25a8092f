// Explosions and lightning, made of the shared effects.
import type { ViewContext } from '../../../contract/view';
import type { Color } from '../../../engine/render/colors';
import type { MovingBody, Point, Size } from '../../../engine/sim/body';
import { cycle } from '../../../engine/sim/list';
import { magnitude } from '../../../engine/sim/math';
import type { Polygon, Pose } from '../../../engine/sim/polygon';
import { wrappedDelta } from '../../../engine/sim/wrap';

const ARC = { segments: 5, jitter: 12, seconds: 0.22 };

/** Breaks a body into the lines that it was drawn with. */
export function shatter(
  { effects }: ViewContext,
  body: Pose & MovingBody,
  { corners }: Polygon,
  color: Color,
  seconds: number,
): void {
  const cos = Math.cos(body.heading);
  const sin = Math.sin(body.heading);
  let last = cycle(corners, -1);
  for (const corner of corners) {
    const x = ((corner.x + last.x) * cos - (corner.y + last.y) * sin) / 2;
    const y = ((corner.x + last.x) * sin + (corner.y + last.y) * cos) / 2;
    const length = magnitude(corner.x - last.x, corner.y - last.y);
    const shard = effects.shard(body.x + x, body.y + y, color, length, 2);
    const outward = effects.between(25, 50) / seconds / magnitude(x, y);
    shard.angle = body.heading + Math.atan2(corner.y - last.y, corner.x - last.x);
    shard.spin /= 2;
    shard.velocityX = body.velocityX / 3 + x * outward;
    shard.velocityY = body.velocityY / 3 + y * outward;
    shard.lifeSeconds = seconds * effects.between(0.7, 1);
    last = corner;
  }
}

export function blast(
  { effects }: ViewContext,
  { x, y }: Point,
  color: Color,
  radius: number,
): void {
  effects.ring(x, y, color, radius);
  effects.flash(x, y, color, radius);
  effects.sparks(x, y, color, radius / 4, radius * 4);
}

/** A jagged line from one point to another, the short way round. */
export function lightning(
  { effects }: ViewContext,
  from: Point,
  to: Point,
  field: Size,
  color: Color,
): void {
  const reachX = wrappedDelta(from.x, to.x, field.width);
  const reachY = wrappedDelta(from.y, to.y, field.height);
  let last = from;
  for (let segment = 1; segment <= ARC.segments; segment++) {
    const jitter = segment < ARC.segments ? ARC.jitter : 0;
    const x = from.x + (reachX * segment) / ARC.segments + effects.between(-jitter, jitter);
    const y = from.y + (reachY * segment) / ARC.segments + effects.between(-jitter, jitter);
    const shard = effects.shard(
      (x + last.x) / 2,
      (y + last.y) / 2,
      color,
      magnitude(x - last.x, y - last.y),
      3,
    );
    shard.angle = Math.atan2(y - last.y, x - last.x);
    shard.spin = 0;
    shard.lifeSeconds = ARC.seconds;
    last = { x, y };
  }
}
