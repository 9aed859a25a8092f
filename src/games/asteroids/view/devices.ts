// The upgrades that show around a ship, and not on its hull.
import { createFigure } from '../../../engine/render/figure';
import type { Painter, Sprite } from '../../../engine/render/painter';
import type { WrappedPainter } from '../../../engine/render/wrapped';
import { magnitude } from '../../../engine/sim/math';
import { hasDeflector } from '../rules/damage';
import { orbitAngle, type Orbit } from '../rules/devices';
import { isRamReady } from '../rules/ships';
import type { Ship, State } from '../rules/state';
import { traitsOf } from '../rules/traits';
import { DEVICE, ORBITS, RAM } from '../rules/tuning';
import { paintBow } from './craft';

const GUARD_RADIUS = 34;

const ORBITERS: Record<Orbit, Sprite> = {
  drones: createFigure(14, [['M0-10 8 7 0 3-8 7z', 'mint']]),
  blades: createFigure(14, [['M-2 13Q17 0-2-13 4 0-2 13z', 'mint']]),
};

function paintOrbiter(painter: Painter, orbit: Orbit): void {
  painter.glow(ORBITS[orbit].radius, 0, 15, 'mint', 0.5);
  painter.stamp(ORBITERS[orbit], ORBITS[orbit].radius, 0);
}

function drawOrbit(wrapped: WrappedPainter, { tick }: State, ship: Ship, orbit: Orbit): void {
  const count = traitsOf(ship)[orbit];
  for (let index = 0; index < count; index++) {
    const angle = orbitAngle(orbit, tick - 1 + wrapped.alpha, index, count);
    wrapped.draw(ship, angle, ORBITS[orbit].radius + 15, paintOrbiter, orbit);
  }
}

function paintField(painter: Painter): void {
  painter.strokeWith('sky', 1.5, 0.25);
  painter.ring(0, 0, DEVICE.fieldReach);
}

function paintDeflector(painter: Painter): void {
  painter.strokeWith('sky', 2, 0.7);
  painter.ring(0, 0, GUARD_RADIUS - 4);
}

/** A bow wave, which is bright when the ship is fast enough to ram. */
function paintRam(painter: Painter, ship: Ship): void {
  const isFast = magnitude(ship.velocityX, ship.velocityY) > RAM.leastSpeed;
  painter.strokeWith('sky', isFast ? 5 : 2, isFast ? 0.9 : 0.4);
  paintBow(painter, GUARD_RADIUS, 0.8);
}

export function drawDevices(wrapped: WrappedPainter, state: State, ship: Ship): void {
  const { repulsion, stasis } = traitsOf(ship);
  if (repulsion + stasis > 0) wrapped.draw(ship, 0, DEVICE.fieldReach, paintField, ship);
  if (hasDeflector(ship)) wrapped.draw(ship, 0, GUARD_RADIUS, paintDeflector, ship);
  if (isRamReady(ship))
    wrapped.draw(ship, Math.atan2(ship.velocityY, ship.velocityX), GUARD_RADIUS, paintRam, ship);
  drawOrbit(wrapped, state, ship, 'drones');
  drawOrbit(wrapped, state, ship, 'blades');
}
