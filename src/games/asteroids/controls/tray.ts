// A player's upgrade slots and running powers, beside their controls and off the field.
import { expiryAlpha } from '../../../engine/render/badge';
import type { Painter } from '../../../engine/render/painter';
import { POWER_IDS } from '../content/pickups';
import type { Ship } from '../rules/state';
import { BUILD, PICKUP } from '../rules/tuning';
import { BADGES, UPGRADE_BADGES } from '../view/pickups';
import type { TouchLayout } from './layout';

/** In the units of a badge, whose radius is 14. */
const CELL = 38;
const RING_RADIUS = 17;

/** A ring round each badge shows an upgrade's level, or the time that a power has left. */
export function drawTray(painter: Painter, { tray, isFlipped }: TouchLayout, ship: Ship): void {
  const { context } = painter;
  const scale = (tray.step / CELL) * (isFlipped ? -1 : 1);
  const cellX = (cell: number): number => ((cell % tray.perRow) - (tray.perRow - 1) / 2) * CELL;
  const cellY = (cell: number): number => Math.floor(cell / tray.perRow) * CELL;
  painter.screen();
  context.transform(scale, 0, 0, scale, tray.x, tray.y);
  for (let slot = 0; slot < BUILD.slots; slot++) {
    const held = ship.upgrades[slot];
    if (held) painter.stamp(UPGRADE_BADGES[held.id], cellX(slot), 0);
    painter.strokeWith(held ? 'ink' : 'dim', 2.5, held ? 0.9 : 0.3);
    painter.ring(cellX(slot), 0, held ? RING_RADIUS : 12, held ? held.level / BUILD.mostLevel : 1);
  }
  let cell = BUILD.slots;
  for (const power of POWER_IDS) {
    const ticks = ship.powerTicks[power];
    if (ticks === 0) continue;
    painter.stamp(BADGES[power], cellX(cell), cellY(cell), expiryAlpha(ticks));
    painter.strokeWith(BADGES[power].color, 2.5);
    painter.ring(cellX(cell), cellY(cell), RING_RADIUS, Math.min(1, ticks / PICKUP.powerTicks));
    cell++;
  }
}
