// A boss's gems and attacks.
import type { Painter, Sprite } from '../../../engine/render/painter';
import { clamp, lerp } from '../../../engine/sim/math';
import { HAZARDS, type HazardKind } from '../content/attacks';
import { hazardProgress } from '../rules/boss';
import { cellX, cellY } from '../rules/cells';
import { floorY } from '../rules/court';
import type { Hazard, State } from '../rules/state';
import { isCore } from '../rules/wall';
import type { BrickArt } from './brick-art';

const GEM_SCALE = 1.4;
const PUPIL = '#171a2b';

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

/** An arrow at where it will land, just over the paddle's line. */
function drawMark(painter: Painter, { court }: State, x: number, halfWidth: number): void {
  const y = court.paddleY - 13;
  painter.strokeWith('rose', 4);
  painter.line(x - halfWidth, y - 9, x, y);
  painter.line(x + halfWidth, y - 9, x, y);
}

function drawShot(painter: Painter, state: State, hazard: Hazard, progress: number): void {
  const { fromX, fromY, targetX, kind } = hazard;
  const { court } = state;
  const share = clamp(progress, 0, 1);
  // It moves sideways early and then falls straight, so that its landing is easy to judge.
  const x = lerp(targetX, fromX, (1 - share) ** 3);
  const y = lerp(fromY, court.paddleY, share);
  painter.strokeWith('rose', 2, 0.3);
  painter.line(targetX, Math.max(y, court.paddleY - 110), targetX, court.paddleY - 13);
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

/** A gem is its boss's eye. It follows the ball, narrows while it is shut, and glares before an attack. */
export function drawCores(painter: Painter, state: State, art: BrickArt): void {
  const { boss, bricks, court, hazards, balls, paddle } = state;
  if (!boss) return;
  const watched = hazards.length > 0 ? paddle : (balls[0] ?? paddle);
  for (let cell = 0; cell < bricks.length; cell++) {
    const brick = bricks[cell];
    if (!brick || !isCore(brick)) continue;
    const x = cellX(state, cell);
    const y = cellY(state, cell);
    const gaze = Math.atan2(watched.y - y, watched.x - x);
    painter.glow(x, y, court.cellWidth * 1.5, hazards.length > 0 ? 'rose' : 'sky', 0.8);
    painter.stamp(art.spriteOf(brick), x, y, 1, GEM_SCALE);
    if (boss.shutTicks > 0) {
      painter.strokeWith('ink', 5);
      painter.line(x - court.cellWidth * 0.4, y, x + court.cellWidth * 0.4, y);
      continue;
    }
    // Dark in both themes, since the gem is bright in both.
    painter.context.fillStyle = PUPIL;
    painter.pill(x + Math.cos(gaze) * 6, y + Math.sin(gaze) * 4, 6, 15);
  }
}
