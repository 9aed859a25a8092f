// A boss's attacks.
import { createFigure } from '../../../engine/render/figure';
import type { Painter } from '../../../engine/render/painter';
import { mapTable } from '../../../engine/sim/list';
import { clamp, lerp } from '../../../engine/sim/math';
import { HAZARDS, type HazardKind } from '../content/attacks';
import { hazardProgress } from '../rules/boss';
import { floorY } from '../rules/court';
import type { Hazard, State } from '../rules/state';

/** Pointed, where the ball and the pickups are round. A column shows its sprite while it is announced. */
const OUTLINES: Record<HazardKind, string> = {
  shard: 'M-9-12 0-7 9-12 0 14z',
  seeker: 'M0-15 4-6 13-8 8 0 13 8 4 6 0 15-4 6-13 8-8 0-13-8-4-6z',
  beam: 'M4-15-9 3H-1L-4 15 9-3H1z',
  flood: 'M-15 10V-2L-10-10-5-2 0-10 5-2 10-10 15-2V10z',
};

export const HAZARD_SPRITES = mapTable(OUTLINES, (path) =>
  createFigure(18, [[path, 'rose']], 'ink'),
);

/** An arrow at where it will land, just over the paddle's line. */
function drawMark(painter: Painter, { court }: State, x: number, halfWidth: number): void {
  painter.place(x, court.paddleY - 13, Math.PI / 2);
  painter.strokeWith('rose', 4);
  painter.chevron(0, 9, halfWidth);
  painter.world();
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
  painter.fillVivid('rose', isBurning ? 0.6 - progress * 0.3 : 0.25);
  context.fillRect(targetX - half, top, half * 2, height * filled);
  painter.strokeWith('rose', isBurning ? 5 : 2, 0.9);
  painter.line(targetX - half, top, targetX - half, top + height);
  painter.line(targetX + half, top, targetX + half, top + height);
  if (!isBurning) painter.stamp(HAZARD_SPRITES[kind], targetX, court.paddleY - 36);
  else painter.glow(targetX, court.paddleY, half + 40, 'rose');
}

export function drawHazards(painter: Painter, state: State, alpha: number): void {
  for (const hazard of state.hazards) {
    if (hazard.ticks < 0) continue;
    const draw = HAZARDS[hazard.kind].isColumn ? drawColumn : drawShot;
    draw(painter, state, hazard, hazardProgress(hazard, alpha));
  }
}
