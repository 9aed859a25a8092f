// The row of tiles in a thumb zone: a paddle's perks, and then its timed powers.
import { memoize } from '../../../engine/sim/memoize';
import { expiryAlpha } from '../../../engine/render/badge';
import type { BadgeLook } from '../../../engine/render/colors';
import type { Painter, Sprite } from '../../../engine/render/painter';
import { PERKS } from '../content/perks';
import { POWER_IDS, POWERS } from '../content/powers';
import type { Paddle, Seat, State } from '../rules/state';
import { readingAngle } from './seats';
import { zoneX } from './zone';

const TILE = { size: 22, gap: 25, depth: 0.7 };

/** A held power is a hollow square, so it is never taken for a pickup, which is solid and glows. */
export const tileOf = memoize((badge: BadgeLook): Sprite => ({
  width: 30,
  height: 30,
  paint(context, palette) {
    context.strokeStyle = palette[badge.color];
    context.lineWidth = 1.5;
    context.roundRect(-13.5, -13.5, 27, 27, 5);
    context.stroke();
    context.lineWidth = 2.2;
    context.stroke(new Path2D(badge.symbol));
  },
}));

export function drawHeldPowers(
  painter: Painter,
  seat: Seat,
  state: State,
  { perks, powerTicks }: Paddle,
): void {
  let place = 0;
  for (const perk of perks) drawTile(painter, seat, state, PERKS[perk].badge, place++, 0, 1);
  if (!state.hasPickups) return;
  for (const power of POWER_IDS) {
    const ticks = powerTicks[power];
    const { badge, durationTicks } = POWERS[power];
    if (ticks > 0)
      drawTile(painter, seat, state, badge, place++, ticks / durationTicks, expiryAlpha(ticks));
  }
}

/** A timed power's tile is filled, and drains. */
function drawTile(
  painter: Painter,
  seat: Seat,
  state: State,
  badge: BadgeLook,
  place: number,
  shareLeft: number,
  alpha: number,
): void {
  const y = state.field.height - (place + 1) * TILE.gap;
  painter.upright(
    zoneX(state, seat, TILE.depth),
    y,
    TILE.size / 27,
    readingAngle(painter, state, seat),
  );
  painter.fillWith(badge.color, 0.3);
  painter.context.fillRect(-12, 12, 24, -24 * shareLeft);
  painter.stamp(tileOf(badge), 0, 0, alpha);
  painter.world();
}
