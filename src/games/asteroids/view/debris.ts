import type { ViewContext } from '../../../contract/view';
import type { Color } from '../../../engine/render/colors';
import type { MovingBody } from '../../../engine/sim/body';
import { cycle } from '../../../engine/sim/list';
import { magnitude } from '../../../engine/sim/math';
import type { Polygon, Pose } from '../../../engine/sim/polygon';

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
