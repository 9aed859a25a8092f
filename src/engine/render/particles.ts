import type { Point } from '../sim/body';
import { removeWhere } from '../sim/list';
import { toFixedPoint, type Painter } from './painter';
import type { Color } from './colors';

type ParticleKind = 'spark' | 'shard' | 'ring' | 'glow' | 'popup';

const MAX_PARTICLES = 400;
const SPARK_WIDTH = 2;
/** A spark is drawn as the streak that it flies in this time. */
const STREAK_SECONDS = 0.045;
const POPUP_RISE = 26;

/** Its numbers start as NaN, not 0, so that V8 lays them out as fractions once and for all. */
export class Particle {
  kind: ParticleKind = 'spark';
  color: Color = 'ink';
  x = NaN;
  y = NaN;
  velocityX = NaN;
  velocityY = NaN;
  /** The share of its speed that it loses a second. */
  drag = NaN;
  gravity = NaN;
  angle = NaN;
  spin = NaN;
  /** A shard's length, a ring's or a glow's radius, a pop-up's type size. */
  size = NaN;
  thickness = NaN;
  text = '';
  /** How many CSS pixels a pop-up's centre keeps from the field's edges. */
  insetX = NaN;
  insetY = NaN;
  lifeSeconds = NaN;
  /** From 1 at birth to 0. */
  life = NaN;
}

/** A bounded pool: the dead are used again, so a burst makes no garbage. */
export class Particles {
  private readonly living: Particle[] = [];
  private readonly spare: Particle[] = [];
  /** Takes the settings of a particle for which there is no room. */
  private readonly overflow = new Particle();

  add(kind: ParticleKind, x: number, y: number, color: Color, lifeSeconds: number): Particle {
    if (this.living.length >= MAX_PARTICLES) return this.overflow;
    const particle = this.spare.pop() ?? new Particle();
    particle.kind = kind;
    particle.color = color;
    particle.x = x;
    particle.y = y;
    particle.velocityX = particle.velocityY = particle.drag = particle.gravity = 0;
    particle.angle = particle.spin = 0;
    particle.lifeSeconds = lifeSeconds;
    particle.life = 1;
    this.living.push(particle);
    return particle;
  }

  update(seconds: number): void {
    const { living, spare } = this;
    const spareCount = spare.length;
    for (const particle of living) {
      age(particle, seconds);
      if (isDead(particle)) spare.push(particle);
    }
    if (spare.length > spareCount) removeWhere(living, isDead);
  }

  draw(painter: Painter): void {
    const { living } = this;
    if (living.length === 0) return;
    painter.fixedPoint();
    this.drawSparks(painter);
    for (const particle of living) {
      if (particle.kind === 'shard') drawShard(painter, particle);
    }
    painter.world();
    for (const particle of living) {
      if (particle.kind === 'ring') drawRing(painter, particle);
      else if (particle.kind === 'glow') drawGlow(painter, particle);
      else if (particle.kind === 'popup') drawPopup(painter, particle);
    }
  }

  /** Sparks fade by shrinking, so each burst is one path and one stroke. */
  private drawSparks(painter: Painter): void {
    const { context } = painter;
    let color: Color | undefined;
    for (const spark of this.living) {
      if (spark.kind !== 'spark') continue;
      if (spark.color !== color) {
        if (color) context.stroke();
        color = spark.color;
        painter.strokeVivid(color, toFixedPoint(SPARK_WIDTH), 0.85);
        context.beginPath();
      }
      traceSpark(context, spark);
    }
    if (color) context.stroke();
  }
}

function age(particle: Particle, seconds: number): void {
  const kept = Math.max(0, 1 - particle.drag * seconds);
  particle.velocityX *= kept;
  particle.velocityY = particle.velocityY * kept + particle.gravity * seconds;
  particle.x += particle.velocityX * seconds;
  particle.y += particle.velocityY * seconds;
  particle.angle += particle.spin * seconds;
  particle.life -= seconds / particle.lifeSeconds;
}

function isDead(particle: Particle): boolean {
  return particle.life <= 0;
}

function traceSpark(path: CanvasPath, { x, y, velocityX, velocityY, life }: Particle): void {
  const streak = STREAK_SECONDS * life;
  path.moveTo(toFixedPoint(x), toFixedPoint(y));
  path.lineTo(toFixedPoint(x - velocityX * streak), toFixedPoint(y - velocityY * streak));
}

function drawShard(
  painter: Painter,
  { x, y, angle, size, thickness, color, life }: Particle,
): void {
  const reachX = (Math.cos(angle) * size) / 2;
  const reachY = (Math.sin(angle) * size) / 2;
  painter.strokeVivid(color, toFixedPoint(thickness), Math.min(1, life * 2));
  painter.line(
    toFixedPoint(x - reachX),
    toFixedPoint(y - reachY),
    toFixedPoint(x + reachX),
    toFixedPoint(y + reachY),
  );
}

function drawRing(painter: Painter, { x, y, size, color, life }: Particle): void {
  painter.strokeVivid(color, 1 + 3 * life, life);
  painter.ring(x, y, size * (1 - life * life));
}

function drawGlow(painter: Painter, { x, y, size, color, life }: Particle): void {
  painter.glow(x, y, size, color, life * 0.8);
}

/** One point is reused, to avoid garbage in each frame. */
const risen: Point = { x: 0, y: 0 };

function drawPopup(painter: Painter, popup: Particle): void {
  const { camera } = painter;
  const { size, text, color, life } = popup;
  // It rises up the screen, whichever way the world is turned.
  const rise = POPUP_RISE * (1 - life * life);
  risen.x = camera.isTurned ? popup.x + rise : popup.x;
  risen.y = camera.isTurned ? popup.y : popup.y - rise;
  // On every frame, as a world that scrolls would carry it over the edge.
  const { x, y } = camera.keepOnField(risen, popup.insetX, popup.insetY);
  painter.fillWith(color, Math.min(1, life * 2));
  painter.text(text, x, y, size);
}
