import type { Color } from '../../../engine/render/colors';
import { memoize } from '../../../engine/sim/memoize';
import { outlinePath, paintOutline } from '../../../engine/render/outline';
import type { Painter } from '../../../engine/render/painter';
import type { WrappedPainter } from '../../../engine/render/wrapped';
import { cycle } from '../../../engine/sim/list';
import { lerp } from '../../../engine/sim/math';
import type { Polygon } from '../../../engine/sim/polygon';
import { TICK_SECONDS } from '../../../engine/sim/time';
import type { Material } from '../content/rocks';
import type { Rock, State } from '../rules/state';
import { WAVE } from '../rules/tuning';
import { hasSectors } from '../rules/waves';

const LINE_WIDTH = 2;
const FAINT_FILL = 0.16;
/** Facets point at a spot off the centre, or a rock would look like a wheel. */
const HUB_OFFSET = 0.45;
const DASHES = [7, 9];
const NO_DASHES: number[] = [];

interface Look {
  /** Of its facets, which lie over the world's rock colour. */
  color: Color;
  alpha: number;
  /** How far in from the rim the facets reach, and how much of an edge each takes. */
  depth: number;
  breadth: number;
}

export const ROCK_LOOKS: Record<Material, Look> = {
  stone: { color: 'ground', alpha: 0.3, depth: 0.6, breadth: 1 },
  ice: { color: 'ink', alpha: 0.25, depth: 0.6, breadth: 0.8 },
  magma: { color: 'amber', alpha: 1, depth: 0.85, breadth: 0.2 },
  crystal: { color: 'ink', alpha: 0.22, depth: 1, breadth: 1 },
};

/** A wedge inside every other edge: a stone's shade, a glint of ice, or a glowing crack. */
const facetPath = memoize((outline: Polygon, { depth, breadth }: Look): Path2D => {
  const path = new Path2D();
  const hub = cycle(outline.corners, 0);
  for (let index = 1; index < outline.corners.length; index += 2) {
    const from = cycle(outline.corners, index);
    const to = cycle(outline.corners, index + 1);
    path.moveTo(from.x, from.y);
    path.lineTo(from.x + (to.x - from.x) * breadth, from.y + (to.y - from.y) * breadth);
    path.lineTo(lerp(to.x, hub.x * HUB_OFFSET, depth), lerp(to.y, hub.y * HUB_OFFSET, depth));
  }
  return path;
});

/** A rock that takes another hit has a heavier rim. */
export function paintRock(
  painter: Painter,
  { outline, material, health }: Pick<Rock, 'outline' | 'material' | 'health'>,
): void {
  const { context } = painter;
  const look = ROCK_LOOKS[material];
  painter.fillWith('steel');
  context.fill(outlinePath(outline));
  painter.fillVivid(look.color, look.alpha);
  context.fill(facetPath(outline, look));
  painter.strokeWith('ink', health > 1 ? LINE_WIDTH * 2.5 : LINE_WIDTH);
  context.stroke(outlinePath(outline));
}

/** Classic's look. */
function paintPlainRock(painter: Painter, { outline }: Rock): void {
  painter.fillWith('dim', FAINT_FILL);
  painter.context.fill(outlinePath(outline));
  painter.strokeWith('ink', LINE_WIDTH);
  painter.context.stroke(outlinePath(outline));
}

function drawComingRocks(painter: Painter, wrapped: WrappedPainter, { comingRocks }: State): void {
  painter.context.setLineDash(DASHES);
  for (const { rock, warningTicks } of comingRocks) {
    painter.fillWith('steel');
    painter.strokeWith('ink', LINE_WIDTH, 0.6 - (0.5 * warningTicks) / WAVE.rockWarningTicks);
    wrapped.draw(rock, rock.heading, rock.outline.radius, paintOutline, rock.outline);
  }
  painter.context.setLineDash(NO_DASHES);
}

export function drawRocks(painter: Painter, wrapped: WrappedPainter, state: State): void {
  const lagSeconds = (1 - wrapped.alpha) * TICK_SECONDS;
  const paint = hasSectors(state) ? paintRock : paintPlainRock;
  if (state.comingRocks.length > 0) drawComingRocks(painter, wrapped, state);
  for (const rock of state.rocks) {
    const heading = rock.heading - rock.spin * lagSeconds;
    wrapped.draw(rock, heading, Math.ceil(rock.outline.radius) + LINE_WIDTH, paint, rock);
  }
}
