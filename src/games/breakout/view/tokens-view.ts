// The perks on offer, as tokens that the paddle can catch.
import { drawBadge } from '../../../engine/render/badge';
import type { Painter } from '../../../engine/render/painter';
import { lerp } from '../../../engine/sim/math';
import { tokenX } from '../rules/perks';
import type { State } from '../rules/state';
import { PERK } from '../rules/tuning';
import { PERK_BADGES } from './badges';

const TOKEN_HEIGHT = { resting: 42, caught: 14 };

export function drawTokens(painter: Painter, { catching, court }: State): void {
  if (!catching) return;
  for (const [lane, id] of catching.tokens.entries()) {
    const share = lane === catching.lane ? catching.ticks / PERK.catchTicks : 0;
    const x = tokenX(court, lane, catching.tokens.length);
    const y = court.paddleY - lerp(TOKEN_HEIGHT.resting, TOKEN_HEIGHT.caught, share * share);
    drawBadge(painter, PERK_BADGES[id], x, y, 1.15);
    if (share === 0) continue;
    painter.strokeWith('ink', 3);
    painter.ring(x, y, 22, share);
  }
}
