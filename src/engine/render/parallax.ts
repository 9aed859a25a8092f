import { random, randomStream } from '../sim/random';
import type { Painter, Sprite } from './painter';

/** An endless scatter of one sprite, which shows that the camera is moving. */
export interface ParallaxLayer {
  sprite: Sprite;
  /** There is one sprite somewhere in each square of this size. */
  spacing: number;
  /** 1 scrolls with the world. Less is farther away. */
  depth: number;
  scale: number;
  alpha: number;
}

/** A prime, so that neighbouring rows of squares share no random stream. */
const ROW_STRIDE = 7919;

/** Draws each sprite upright. Leaves world coordinates chosen. */
export function drawParallax(painter: Painter, layer: ParallaxLayer): void {
  const { sprite, spacing, depth, scale, alpha } = layer;
  const { focus, origin } = painter.camera;
  const margin = (sprite.width * scale) / 2;
  const reachX = focus.x - origin.x + margin;
  const reachY = focus.y - origin.y + margin;
  const centreX = focus.x * depth;
  const centreY = focus.y * depth;
  const firstColumn = Math.floor((centreX - reachX) / spacing);
  const firstRow = Math.floor((centreY - reachY) / spacing);
  for (let row = firstRow; row * spacing < centreY + reachY; row++) {
    for (let column = firstColumn; column * spacing < centreX + reachX; column++) {
      // Seeded by its square, so that it is in the same place in every frame.
      const source = randomStream(spacing, row * ROW_STRIDE + column);
      const x = (column + 0.7 * random(source)) * spacing - centreX;
      const y = (row + 0.7 * random(source)) * spacing - centreY;
      if (Math.abs(x) > reachX || Math.abs(y) > reachY) continue;
      painter.upright(focus.x + x, focus.y + y, scale * (0.6 + 0.4 * random(source)));
      painter.stamp(sprite, 0, 0, alpha);
    }
  }
  painter.world();
}
