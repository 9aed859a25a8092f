import { removeWhere } from '../sim/list';
import type { Painter } from './painter';
import type { Color } from './palette';

export type ParticleKind = 'spark' | 'shard' | 'ring' | 'glow' | 'popup';

const MAX_PARTICLES = 400;
const SPARK_WIDTH = 2;
/** A spark is drawn as the streak that it flies in this time. */
const STREAK_SECONDS = 0.045;
const POPUP_RISE = 26;

export class Particle {
  kind: ParticleKind = 'spark';
  color: Color = 'ink';
  x = 0;
  y = 0;
  velocityX = 0;
  velocityY = 0;
  /** The share of its speed that it loses a second. */
  drag = 0;
  gravity = 0;
  angle = 0;
  spin = 0;
  /** A shard's length, a ring's or a glow's radius, a pop-up's type size. */
  size = 0;
  thickness = 0;
  text = '';
  lifeSeconds = 1;
  /** From 1 at birth to 0. */
  life = 1;
}

/** A bounded pool: the dead are used again, so a burst makes no garbage. */
export class Particles {
  private readonly living: Particle[] = [];
  private readonly spare: Particle[] = [];
  /** Takes the settings of a particle for which there is no room. */
  private readonly overflow = new Particle();

  get count(): number {
    return this.living.length;
  }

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
    for (const particle of this.living) {
      const kept = Math.max(0, 1 - particle.drag * seconds);
      particle.velocityX *= kept;
      particle.velocityY = particle.velocityY * kept + particle.gravity * seconds;
      particle.x += particle.velocityX * seconds;
      particle.y += particle.velocityY * seconds;
      particle.angle += particle.spin * seconds;
      particle.life -= seconds / particle.lifeSeconds;
      if (particle.life <= 0) this.spare.push(particle);
    }
    removeWhere(this.living, isDead);
  }

  draw(painter: Painter): void {
    painter.world();
    this.drawSparks(painter);
    for (const particle of this.living) {
      if (particle.kind !== 'spark') drawSingle(painter, particle);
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
        painter.strokeWith(color, SPARK_WIDTH, 0.85);
        context.beginPath();
      }
      const streak = STREAK_SECONDS * spark.life;
      context.moveTo(spark.x, spark.y);
      context.lineTo(spark.x - spark.velocityX * streak, spark.y - spark.velocityY * streak);
    }
    if (color) context.stroke();
  }
}

function isDead(particle: Particle): boolean {
  return particle.life <= 0;
}

function drawSingle(painter: Painter, particle: Particle): void {
  const { x, y, size, color, life } = particle;
  const easedAge = 1 - life * life;
  const lateFade = Math.min(1, life * 2);
  if (particle.kind === 'shard') {
    const reachX = (Math.cos(particle.angle) * size) / 2;
    const reachY = (Math.sin(particle.angle) * size) / 2;
    painter.strokeWith(color, particle.thickness, lateFade);
    painter.line(x - reachX, y - reachY, x + reachX, y + reachY);
  } else if (particle.kind === 'ring') {
    painter.strokeWith(color, 1 + 3 * life, life);
    painter.ring(x, y, size * easedAge);
  } else if (particle.kind === 'glow') {
    painter.glow(x, y, size, color, life * 0.8);
  } else {
    // It rises up the screen, whichever way the world is turned.
    const rise = POPUP_RISE * easedAge;
    const { isTurned } = painter.camera;
    painter.fillWith(color, lateFade);
    painter.text(particle.text, isTurned ? x + rise : x, isTurned ? y : y - rise, size);
  }
}
