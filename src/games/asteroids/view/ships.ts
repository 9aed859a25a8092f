import { expiryAlpha } from '../../../engine/render/badge';
import type { Painter, Sprite } from '../../../engine/render/painter';
import type { WrappedPainter } from '../../../engine/render/wrapped';
import { at } from '../../../engine/sim/list';
import { lerp } from '../../../engine/sim/math';
import { isDueToRespawn } from '../rules/respawn';
import type { Ship, State } from '../rules/state';
import { RESPAWN, SHIP } from '../rules/tuning';
import { paintFire, paintZoomed, shipSprite, zoomOf } from './craft';
import { drawDevices } from './devices';

const SHIELD_RADIUS = 31;
const FLAME_LENGTH = 26;
/** Dots ahead of the nose show the aim before the first bullet does. */
const SIGHT = { first: 48, gap: 22, dots: 4 };

/** The flicker comes from the ship's position, not a clock, so it stops when the game does. */
function paintFlame(painter: Painter, ship: Ship): void {
  const length = FLAME_LENGTH * (0.3 + 0.7 * ship.thrust) * (1 + 0.15 * Math.sin(ship.x + ship.y));
  painter.context.translate(-8, 0);
  paintFire(painter, length + 6, 6.5);
}

function paintSight(painter: Painter): void {
  const { context } = painter;
  context.beginPath();
  for (let dot = 0; dot < SIGHT.dots; dot++) {
    context.moveTo(SIGHT.first + dot * SIGHT.gap, 0);
    context.lineTo(SIGHT.first + dot * SIGHT.gap + 1, 0);
  }
  painter.strokeWith('dim', 2, 0.5);
  context.stroke();
}

function paintShield(painter: Painter, ship: Ship): void {
  const alpha = expiryAlpha(ship.powerTicks.shield);
  painter.fillVivid('sky', 0.2 * alpha);
  painter.disc(2, 0, SHIELD_RADIUS);
  painter.strokeWith('sky', 2.5, alpha);
  painter.context.stroke();
}

/** A ring that empties says how long the ship is safe, with no blinking. */
function paintSafety(painter: Painter, ship: Ship): void {
  painter.strokeWith('ink', 1.5, 0.55);
  painter.ring(0, 0, SHIELD_RADIUS + 5, ship.safeTicks / SHIP.safeTicks);
}

function paintHull(painter: Painter, sprite: Sprite): void {
  paintSight(painter);
  // A pool of light marks the ship out among the rocks.
  painter.glow(0, 0, SHIELD_RADIUS * 1.5 * zoomOf(painter), 'ground', 0.9);
  paintZoomed(painter, sprite);
}

/** Where a wrecked ship will come back, once the ring is clear. */
function paintSpawnPoint(painter: Painter, sprite: Sprite): void {
  painter.stamp(sprite, 0, 0, 0.3);
  painter.strokeWith('ink', 1.5, 0.4);
  painter.ring(0, 0, RESPAWN.clearance);
}

export function drawShip(wrapped: WrappedPainter, state: State, seat: number): void {
  const ship = at(state.ships, seat);
  const heading = lerp(ship.previousHeading, ship.heading, wrapped.alpha);
  const sprite = shipSprite(ship, seat);
  if (isDueToRespawn(state, ship)) wrapped.draw(ship, ship.heading, 0, paintSpawnPoint, sprite);
  if (!ship.isFlying) return;
  if (ship.thrust > 0) wrapped.draw(ship, ship.course, FLAME_LENGTH * 2, paintFlame, ship);
  wrapped.draw(ship, heading, SIGHT.first + SIGHT.gap * SIGHT.dots, paintHull, sprite);
  drawDevices(wrapped, state, ship);
  if (ship.powerTicks.shield > 0) wrapped.draw(ship, heading, SHIELD_RADIUS + 4, paintShield, ship);
  if (ship.safeTicks > 0) wrapped.draw(ship, heading, SHIELD_RADIUS + 6, paintSafety, ship);
}
