// Draws what stands on a court. Each kind has its own shape: solid things are filled, open ones are not.
import type { Color } from '../../../engine/render/colors';
import { createFigure } from '../../../engine/render/figure';
import type { Painter } from '../../../engine/render/painter';
import type { Size } from '../../../engine/sim/body';
import { clamp, FULL_TURN, lerp } from '../../../engine/sim/math';
import type { Court } from '../content/courts';
import { goalX, paddleX } from '../rules/court';
import { barrierY } from '../rules/features';
import { SEATS } from '../rules/state';
import { FEATURE, PADDLE } from '../rules/tuning';

/** One moment of a court. */
export interface CourtScene {
  court: Court;
  field: Size;
  color: Color;
  /** May lie between two ticks. */
  tick: number;
  /** Lower during a serve, which passes through everything. */
  alpha: number;
  /** From 1 to 0 as words over the top of the court take the place of what stands there. */
  topAlpha: number;
}

const BOLT = createFigure(16, [['M4-14-9 3H-1L-4 14 9-3H1z', 'gold']]);
const WIND_STREAKS = 12;
/** Sideways, a banner reaches this share of the way down the court. */
const WORDS_FOOT = 0.35;

/** A feature fades as far as words may lie over it. */
function alphaAt({ field, alpha, topAlpha }: CourtScene, y: number): number {
  const share = (y / field.height - WORDS_FOOT) / (0.5 - WORDS_FOOT);
  return alpha * lerp(topAlpha, 1, clamp(share, 0, 1));
}

function drawBumper(painter: Painter, scene: CourtScene, y: number): void {
  const { field, color } = scene;
  const alpha = alphaAt(scene, y);
  const x = field.width / 2;
  painter.glow(x, y, FEATURE.bumperRadius * 2.4, color, 0.5 * alpha);
  painter.fillVivid(color, alpha);
  painter.disc(x, y, FEATURE.bumperRadius - 1);
  painter.strokeWith(color, 2, alpha);
  painter.context.stroke();
  painter.strokeWith('ground', 3, 0.8 * alpha);
  painter.ring(x, y, FEATURE.bumperRadius * 0.55);
}

function drawRing(painter: Painter, scene: CourtScene, y: number): void {
  const { field, tick } = scene;
  const alpha = alphaAt(scene, y);
  painter.place(field.width / 2, y);
  painter.glow(0, 0, FEATURE.hoopRadius * 1.5, 'gold', (0.3 + 0.1 * Math.sin(tick / 40)) * alpha);
  painter.strokeWith('gold', 5, alpha);
  painter.ring(0, 0, FEATURE.hoopRadius);
  painter.strokeVivid('gold', 2.8, alpha);
  painter.context.stroke();
  painter.upright(field.width / 2, y);
  painter.stamp(BOLT, 0, 0, alpha);
  painter.world();
}

/** Arcs that wind in to a centre: a portal when small, the whirl when large. */
function drawSwirl(painter: Painter, x: number, y: number, radius: number, angle: number): void {
  const { context } = painter;
  painter.place(x, y, angle);
  context.beginPath();
  for (let arc = 0; arc < 6; arc++) {
    const from = arc * 0.42 * FULL_TURN;
    const reach = radius * (1 - Math.floor(arc / 2) * 0.24);
    context.moveTo(Math.cos(from) * reach, Math.sin(from) * reach);
    context.arc(0, 0, reach, from, from + 0.3 * FULL_TURN);
  }
  context.stroke();
  painter.world();
}

function drawPortal(painter: Painter, scene: CourtScene, y: number): void {
  const alpha = alphaAt(scene, y);
  const x = scene.field.width / 2;
  painter.glow(x, y, FEATURE.hoopRadius * 1.7, 'violet', 0.6 * alpha);
  painter.strokeWith('violet', 3.5, alpha);
  drawSwirl(painter, x, y, FEATURE.hoopRadius, scene.tick / 40);
}

function drawBarrier(painter: Painter, scene: CourtScene, y: number, halfLength: number): void {
  const { halfThickness } = PADDLE;
  const alpha = alphaAt(scene, y);
  const x = scene.field.width / 2;
  painter.fillWith(scene.color, alpha);
  painter.context.fillRect(x - halfThickness, y - halfLength, 2 * halfThickness, 2 * halfLength);
  // Hazard stripes tell it from a paddle.
  painter.strokeWith('ground', 3, 0.7 * alpha);
  for (let along = 8 - halfLength; along < halfLength; along += 16)
    painter.line(x - 4, y + along - 3, x + 4, y + along + 3);
}

/** Chevrons point the way that it blows, and drift with it. They open out as it rises. */
function drawWind(painter: Painter, { field, tick }: CourtScene): void {
  const { context } = painter;
  const phase = (tick / FEATURE.windPeriodTicks) * FULL_TURN;
  const strength = Math.sin(phase);
  const span = field.height - 40;
  painter.strokeWith('ink', 2, 0.4 * Math.abs(strength));
  context.beginPath();
  for (let streak = 0; streak < WIND_STREAKS; streak++) {
    const x = field.width * (0.22 + (0.56 * streak) / (WIND_STREAKS - 1));
    const y = 20 + ((streak * 0.382 * span + (1 - Math.cos(phase)) * 260) % span);
    context.moveTo(x, y - 34 * strength);
    context.lineTo(x, y);
    context.moveTo(x - 4, y - 7 * strength);
    context.lineTo(x, y);
    context.lineTo(x + 4, y - 7 * strength);
  }
  context.stroke();
}

function drawIce(painter: Painter, { field }: CourtScene): void {
  for (const seat of SEATS) {
    const x = paddleX(field, seat);
    painter.fillVivid('sky', 0.25);
    painter.pill(x, field.height / 2, 30, field.height - 12);
    painter.strokeWith('ink', 1.5, 0.35);
    for (let y = 36; y < field.height - 20; y += 80) painter.line(x - 8, y, x + 8, y + 16);
  }
}

/** A zigzag runs along each wall. */
function drawRails(painter: Painter, { field, tick }: CourtScene): void {
  const { context } = painter;
  const start = goalX(field, 0) + 8;
  painter.strokeWith('gold', 2.5, 0.8 + 0.15 * Math.sin(tick / 30));
  context.beginPath();
  for (const y of [4, field.height - 4]) {
    context.moveTo(start, y);
    for (let x = start, side = 3; x < field.width - start; x += 14, side = -side)
      context.lineTo(x, y + side);
  }
  context.stroke();
}

export function drawFeatures(painter: Painter, scene: CourtScene): void {
  const { court, field, color, tick, alpha } = scene;
  if (court.wind > 0) drawWind(painter, scene);
  if (court.slide > 0) drawIce(painter, scene);
  if (court.wallSpeedScale > 1) drawRails(painter, scene);
  if (court.whirl > 0) {
    painter.strokeWith(color, 3, 0.6 * alpha);
    drawSwirl(painter, field.width / 2, field.height / 2, FEATURE.whirlRadius, tick / 70);
  }
  for (const share of court.bumpers) drawBumper(painter, scene, share * field.height);
  for (const share of court.rings) drawRing(painter, scene, share * field.height);
  for (const share of court.portals) drawPortal(painter, scene, share * field.height);
  for (const barrier of court.barriers) {
    drawBarrier(painter, scene, barrierY(field, barrier, tick), barrier.halfLength);
  }
}
