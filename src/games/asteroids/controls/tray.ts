// A player's upgrade slots and running powers, beside their controls and off the field.
import { expiryAlpha } from '../../../engine/render/badge';
import type { Painter } from '../../../engine/render/painter';
import { POWER_IDS } from '../content/pickups';
import type { Ship } from '../rules/state';
import { BUILD, PICKUP } from '../rules/tuning';
import { PICKUP_BADGES, UPGRADE_BADGES } from '../view/badges';
import type { TouchLayout } from './layout';

/** In the units of a badge, whose radius is 14. */
const CELL = 38;
const RING_RADIUS = 17;

function slotX(slot: number): number {
  return (slot - (BUILD.slots - 1) / 2) * CELL;
}

/** A wide tray takes powers at each end in turn, so that the slots stay in the middle. */
function powerX(index: number, isWide: boolean): number {
  if (!isWide) return slotX(index);
  return slotX(BUILD.slots + Math.floor(index / 2)) * (index % 2 === 0 ? 1 : -1);
}

/** A ring round each badge shows an upgrade's level, or the time that a power has left. */
export function drawTray(painter: Painter, { tray, isFlipped }: TouchLayout, ship: Ship): void {
  const { context } = painter;
  const scale = (tray.step / CELL) * (isFlipped ? -1 : 1);
  painter.screen();
  context.transform(scale, 0, 0, scale, tray.x, tray.y);
  for (let slot = 0; slot < BUILD.slots; slot++) {
    const held = ship.upgrades[slot];
    if (held) painter.stamp(UPGRADE_BADGES[held.id], slotX(slot), 0);
    painter.strokeWith(held ? 'ink' : 'dim', 2.5, held ? 0.9 : 0.3);
    painter.ring(slotX(slot), 0, held ? RING_RADIUS : 12, held ? held.level / BUILD.mostLevel : 1);
  }
  const y = tray.isWide ? 0 : CELL;
  let shown = 0;
  for (const power of POWER_IDS) {
    const ticks = ship.powerTicks[power];
    if (ticks === 0) continue;
    const x = powerX(shown++, tray.isWide);
    painter.stamp(PICKUP_BADGES[power], x, y, expiryAlpha(ticks));
    painter.strokeWith(PICKUP_BADGES[power].color, 2.5);
    painter.ring(x, y, RING_RADIUS, Math.min(1, ticks / PICKUP.powerTicks));
  }
}
