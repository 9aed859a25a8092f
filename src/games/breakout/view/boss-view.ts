// A boss's gems and attacks, and the other fixtures that move by themselves.
import type { Painter, Sprite } from '../../../engine/render/painter';
import { clamp, lerp } from '../../../engine/sim/math';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { HAZARDS, type HazardKind } from '../content/attacks';
import { hazardProgress } from '../rules/boss';
import { cellX, cellY } from '../rules/cells';
import { floorY } from '../rules/court';
import type { Hazard, State } from '../rules/state';
import { isCore } from '../rules/wall';

function hazardSprite(outline: string): Sprite {
  return {
    width: 36,
    height: 36,
    paint(context, palette) {
      const path = new Path2D(outline);
      context.fillStyle = palette.rose;
      context.strokeStyle = palette.ink;
      context.lineWidth = 2;
      context.fill(path);
      context.stroke(path);
    },
  };
}

/** Pointed, where the ball and the pickups are round. A column shows its sprite while it is announced. */
export const HAZARD_SPRITES: Record<HazardKind, Sprite> = {
  shard: hazardSprite('M-9-12 0-7 9-12 0 14z'),
  seeker: hazardSprite('M0-15 4-6 13-8 8 0 13 8 4 6 0 15-4 6-13 8-8 0-13-8-4-6z'),
  beam: hazardSprite('M4-15-9 3H-1L-4 15 9-3H1z'),
  flood: hazardSprite('M-15 10V-2L-10-10-5-2 0-10 5-2 10-10 15-2V10z'),
};

/** Where it will hurt, on the paddle's line. */
function drawMark(painter: Painter, { court }: State, x: number, halfWidth: number): void {
  const y = court.paddleY;
  painter.strokeWith('rose', 3);
  painter.line(x - halfWidth, y - 8, x + halfWidth, y + 8);
  painter.line(x - halfWidth, y + 8, x + halfWidth, y - 8);
}

function drawShot(painter: Painter, state: State, hazard: Hazard, progress: number): void {
  const { fromX, fromY, targetX, kind } = hazard;
  const { court } = state;
  const share = clamp(progress, 0, 1);
  // It moves sideways early and then falls straight, so that its landing is easy to judge.
  const x = lerp(targetX, fromX, (1 - share) ** 3);
  const y = lerp(fromY, court.paddleY, share);
  painter.strokeWith('rose', 2, 0.3);
  painter.line(targetX, Math.max(y, court.paddleY - 110), targetX, court.paddleY);
  drawMark(painter, state, targetX, HAZARDS[kind].halfWidth * court.width);
  painter.glow(x, y, 30, 'rose', 0.7);
  painter.place(x, y, kind === 'seeker' ? progress * 12 : 0, clamp(1 + progress * 2, 0.2, 1));
  painter.stamp(HAZARD_SPRITES[kind], 0, 0);
  painter.world();
}

function drawColumn(painter: Painter, { court }: State, hazard: Hazard, progress: number): void {
  const { kind, fromY, targetX, ticks } = hazard;
  const { context } = painter;
  const half = HAZARDS[kind].halfWidth * court.width;
  const top = Math.min(fromY + court.cellHeight * 2, court.paddleY - 60);
  const height = floorY(court) - top;
  const isBurning = progress >= 0;
  // It fills towards the paddle as its time comes. It stays see-through, so that it hides no ball.
  const filled = Math.min(1, ticks / HAZARDS[kind].warningTicks);
  painter.fillWith('rose', isBurning ? 0.55 - progress * 0.3 : 0.18);
  context.fillRect(targetX - half, top, half * 2, height * filled);
  painter.strokeWith('rose', isBurning ? 5 : 2, 0.9);
  painter.line(targetX - half, top, targetX - half, top + height);
  painter.line(targetX + half, top, targetX + half, top + height);
  if (!isBurning) painter.stamp(HAZARD_SPRITES[kind], targetX, court.paddleY - 36, 1, 0.85);
  else painter.glow(targetX, court.paddleY, half + 40, 'rose');
}

export function drawHazards(painter: Painter, state: State, alpha: number): void {
  for (const hazard of state.hazards) {
    if (hazard.ticks < 0) continue;
    const draw = HAZARDS[hazard.kind].isColumn ? drawColumn : drawShot;
    draw(painter, state, hazard, hazardProgress(hazard, alpha));
  }
}

/** A gem shines while it can be hurt, and is ringed while it is shut. */
export function drawCoreLights(painter: Painter, state: State): void {
  const { boss, bricks, court, hazards, tick } = state;
  if (!boss) return;
  const radius = court.cellWidth * (1.3 + 0.15 * Math.sin(tick * TICK_SECONDS * 5));
  for (let cell = 0; cell < bricks.length; cell++) {
    const brick = bricks[cell];
    if (!brick || !isCore(brick)) continue;
    const x = cellX(state, cell);
    const y = cellY(state, cell);
    painter.glow(x, y, radius, hazards.length > 0 ? 'rose' : 'sky', 0.75);
    painter.strokeWith(boss.shutTicks > 0 ? 'steel' : 'ink', boss.shutTicks > 0 ? 6 : 2);
    painter.ring(x, y, court.cellWidth * 0.56);
  }
}
