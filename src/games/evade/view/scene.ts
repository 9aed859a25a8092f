import { drawEdgeMarker } from '../../../contract/edge-marker';
import type { Frame } from '../../../contract/view';
import { expiryAlpha } from '../../../engine/render/badge';
import type { Painter } from '../../../engine/render/painter';
import { drawParallax } from '../../../engine/render/parallax';
import { Smoke } from '../../../engine/render/smoke';
import { Trail } from '../../../engine/render/trail';
import { drawnX, drawnY } from '../../../engine/sim/body';
import { lerp } from '../../../engine/sim/math';
import { MISSILES } from '../content/missiles';
import type { Input } from '../rules/input';
import type { Missile, Pickup, State } from '../rules/state';
import { CLOUDS, MISSILE_SPRITES, PICKUP_SPRITES, PLANE_SPRITES } from './art';
import { nearness } from './summary';

/** The share of its wingspan that a plane seems to lose in its tightest turn. */
const BANK = 0.25;
const FLARE_ANGLES = [0, 2.1, 4.2];

function drawFlares(painter: Painter, { flares, powerTicks }: State): void {
  const alpha = expiryAlpha(powerTicks.flares);
  for (const angle of FLARE_ANGLES) {
    painter.place(flares.x, flares.y, angle + powerTicks.flares / 30);
    painter.glow(12, 0, 34, 'amber', alpha);
    painter.stamp(PICKUP_SPRITES.star, 12, 0, alpha, 0.4);
  }
}

function drawPickup(painter: Painter, pickup: Pickup): void {
  const sprite = PICKUP_SPRITES[pickup.kind];
  painter.place(pickup.x, pickup.y, Math.sin(pickup.lifeTicks / 40) * 0.2, 1.15);
  painter.stamp(sprite, 0, 0, expiryAlpha(pickup.lifeTicks));
  drawEdgeMarker(painter, pickup, sprite, pickup.kind === 'star' ? 'gold' : 'mint', 0.55);
}

/** Draws a state, from back to front. */
export class Scene {
  private readonly smoke = new Smoke({ color: 'steel', seconds: 2.2, width: 4.5, alpha: 0.55 });
  private readonly contrail = new Smoke({ color: 'sky', seconds: 1.6, width: 3, alpha: 0.7 });
  private readonly trail = new Trail(0.6);

  constructor(private readonly painter: Painter) {}

  drawSky(state: State, { alpha, seconds }: Frame<Input>): void {
    const { painter } = this;
    painter.camera.follow(drawnX(state.plane, alpha), drawnY(state.plane, alpha));
    for (const layer of CLOUDS) drawParallax(painter, layer);
    this.contrail.draw(painter, seconds);
    this.smoke.draw(painter, seconds);
    if (state.powerTicks.flares > 0) drawFlares(painter, state);
  }

  drawBodies(state: State, { alpha, seconds }: Frame<Input>): void {
    for (const pickup of state.pickups) drawPickup(this.painter, pickup);
    if (state.downTicks === 0) this.drawPlane(state, alpha, seconds);
    for (const missile of state.missiles) this.drawMissile(state, missile, alpha);
  }

  private drawPlane({ plane, powerTicks }: State, alpha: number, seconds: number): void {
    const { painter } = this;
    const x = drawnX(plane, alpha);
    const y = drawnY(plane, alpha);
    this.contrail.emit(plane, x, y);
    this.trail.follow(x, y, seconds);
    this.trail.draw(painter, 'sky', 6);
    painter.place(x, y, plane.heading, 1.1);
    if (powerTicks.boost > 0) {
      painter.fillVivid('mint', 0.8 * expiryAlpha(powerTicks.boost));
      painter.pill(-32, 0, 44, 7);
    }
    if (powerTicks.shield > 0) {
      painter.strokeWith('mint', 3, expiryAlpha(powerTicks.shield));
      painter.ring(0, 0, 31);
    }
    painter.context.scale(1, 1 - BANK * plane.bank);
    painter.stamp(PLANE_SPRITES[plane.kind], 0, 0);
  }

  private drawMissile(state: State, missile: Missile, alpha: number): void {
    const { painter } = this;
    const { color } = MISSILES[missile.kind];
    const sprite = MISSILE_SPRITES[missile.kind];
    const x = drawnX(missile, alpha);
    const y = drawnY(missile, alpha);
    const pulse = 1.15 + 0.08 * Math.sin(missile.fuelTicks / 8);
    this.smoke.emit(missile, x, y);
    painter.place(x, y, missile.heading, pulse);
    painter.glow(0, 0, missile.isLocked ? 34 : 20, color, 0.55);
    // The flame gutters as the fuel runs out.
    painter.fillWith('amber', expiryAlpha(missile.fuelTicks));
    painter.pill(-15, 0, missile.isLocked ? 24 : 12, 4.5);
    painter.stamp(sprite, 0, 0);
    drawEdgeMarker(painter, missile, sprite, color, lerp(0.8, 1.25, nearness(state, missile)));
  }
}
