import type { Point } from '../sim/body';
import { FULL_TURN, magnitude } from '../sim/math';
import { pick, randomBetween, randomStream } from '../sim/random';
import type { Painter } from './painter';
import type { Color } from './colors';
import { Particles, type Particle } from './particles';

const SHAKE_FADE_PIXELS_PER_SECOND = 28;
const POPUP_MARGIN_PIXELS = 4;
const NO_MARGIN: Point = { x: 0, y: 0 };
const CONFETTI_PIECES = 140;
const LIGHTNING = { segments: 5, jitter: 12, seconds: 0.22 };
export const PARTY_COLORS: readonly Color[] = ['gold', 'coral', 'mint', 'sky', 'violet'];

/** All that is cosmetic and the same in every game. Positions and sizes are in world units. */
export class Effects {
  /** Reduced motion: no shake or flash. Views leave out their own flashes too. */
  isMotionReduced = false;
  /** The share of sparks that are made; the battery saver lowers it. */
  density = 1;
  /** Views draw from this, never from the game's generator. */
  readonly source = randomStream(1);
  private readonly particles = new Particles();
  private lastPopup: Particle | undefined;
  private shakePixels = 0;

  constructor(private readonly painter: Painter) {}

  /** A burst, all round or in a fan of `spread` radians about `heading`. */
  sparks(
    x: number,
    y: number,
    color: Color,
    count: number,
    speed: number,
    heading = 0,
    spread = FULL_TURN,
  ): void {
    for (let made = 0; made < count * this.density; made++) {
      const spark = this.particles.add('spark', x, y, color, this.between(0.25, 0.55));
      const angle = heading + this.between(-0.5, 0.5) * spread;
      const pace = speed * this.between(0.35, 1);
      spark.velocityX = Math.cos(angle) * pace;
      spark.velocityY = Math.sin(angle) * pace;
      spark.drag = 2.5;
    }
  }

  /** A tumbling piece of line. Set its velocity, angle, gravity or lifetime on what is returned. */
  shard(x: number, y: number, color: Color, length: number, thickness: number): Particle {
    const shard = this.particles.add('shard', x, y, color, this.between(0.5, 0.9));
    shard.size = length;
    shard.thickness = thickness;
    shard.spin = this.between(-7, 7);
    return shard;
  }

  /** A win: coloured paper bursts from a point, all round or in a fan, and hangs in the air. */
  confetti(x: number, y: number, heading = 0, spread = FULL_TURN): void {
    for (let made = 0; made < CONFETTI_PIECES * this.density; made++) {
      const piece = this.shard(x, y, pick(this.source, PARTY_COLORS), 8, 4);
      const angle = heading + this.between(-0.5, 0.5) * spread;
      const speed = this.between(200, 1100);
      piece.velocityX = Math.cos(angle) * speed;
      piece.velocityY = Math.sin(angle) * speed;
      piece.drag = 2.2;
      piece.lifeSeconds = this.between(1.1, 1.9);
    }
  }

  /** Grows to its radius and fades, in half a second. */
  ring(x: number, y: number, color: Color, radius: number): void {
    this.particles.add('ring', x, y, color, 0.5).size = radius;
  }

  flash(x: number, y: number, color: Color, radius: number): void {
    if (!this.isMotionReduced) this.particles.add('glow', x, y, color, 0.35).size = radius;
  }

  /** An explosion: a ring, a flash and sparks. */
  blast({ x, y }: Point, color: Color, radius: number): void {
    this.ring(x, y, color, radius);
    this.flash(x, y, color, radius * 1.2);
    this.sparks(x, y, color, radius / 4, radius * 4.5);
  }

  /** A jagged line from a point, which ends `reachX` and `reachY` away from it. */
  lightning(from: Point, reachX: number, reachY: number, color: Color): void {
    const { segments, seconds } = LIGHTNING;
    let last = from;
    for (let segment = 1; segment <= segments; segment++) {
      const jitter = segment < segments ? LIGHTNING.jitter : 0;
      const x = from.x + (reachX * segment) / segments + this.between(-jitter, jitter);
      const y = from.y + (reachY * segment) / segments + this.between(-jitter, jitter);
      const length = magnitude(x - last.x, y - last.y);
      const shard = this.shard((x + last.x) / 2, (y + last.y) / 2, color, length, 3);
      shard.angle = Math.atan2(y - last.y, x - last.x);
      shard.spin = 0;
      shard.lifeSeconds = seconds;
      last = { x, y };
    }
  }

  /**
   * Words that rise and fade. They are moved, and shrunk if need be, to lie whole on the screen,
   * clear of a `margin` inside the field's edges.
   */
  popup(
    x: number,
    y: number,
    color: Color,
    text: string,
    largestSize = 16,
    margin = NO_MARGIN,
  ): void {
    const { camera } = this.painter;
    const sidePixels = POPUP_MARGIN_PIXELS + margin.x * camera.scale;
    const fullWidth = this.painter.textWidth(text, largestSize) * camera.scale;
    const width = Math.min(fullWidth, camera.frame.width - 2 * sidePixels);
    const size = fullWidth > width ? (largestSize * width) / fullWidth : largestSize;
    const last = this.lastPopup;
    const popup = (this.lastPopup = this.particles.add('popup', x, y, color, 0.9));
    popup.text = text;
    popup.size = size;
    popup.insetX = width / 2 + sidePixels;
    popup.insetY = (size * 0.7 + margin.y) * camera.scale;
    // Two at one spot would be unreadable, so the first is hurried on its way.
    const isCrowded = last?.kind === 'popup' && magnitude(last.x - x, last.y - y) < size * 2;
    if (isCrowded && last !== popup) last.life = Math.min(last.life, 0.55);
  }

  shake(pixels: number): void {
    if (!this.isMotionReduced) this.shakePixels = Math.max(this.shakePixels, pixels);
  }

  between(least: number, most: number): number {
    return randomBetween(this.source, least, most);
  }

  /** Particles move in the game's time. The shake fades in real time, so it goes on through a freeze. */
  update(gameSeconds: number, realSeconds: number): void {
    this.particles.update(gameSeconds);
    if (this.shakePixels === 0) return;
    this.shakePixels = Math.max(0, this.shakePixels - SHAKE_FADE_PIXELS_PER_SECOND * realSeconds);
    this.painter.shakeOffset.x = this.between(-1, 1) * this.shakePixels;
    this.painter.shakeOffset.y = this.between(-1, 1) * this.shakePixels;
  }

  draw(): void {
    this.particles.draw(this.painter);
  }
}
