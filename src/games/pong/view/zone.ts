// The thumb zone behind each goal holds all that belongs to that end, so that none of it covers play.
import type { Color } from '../../../engine/render/colors';
import type { Painter } from '../../../engine/render/painter';
import { drawTextBlock, fitText, type TextBlock } from '../../../engine/render/text';
import type { Point } from '../../../engine/sim/body';
import { facing, goalX } from '../rules/court';
import type { Seat, State } from '../rules/state';
import { readingAngle } from './seats';

/** A place in a zone. `depth` is a share of the way from the goal line to the screen's edge. */
export interface Spot {
  depth: number;
  y: number;
}

/** Words in a zone. Upright, the zone is a wide row; sideways, it is a narrow column. */
export interface CaptionLayout {
  upright: Spot & { width: number; lines: number };
  sideways: Spot & { lines: number };
  size: number;
}

/** The share of a zone's depth that a column of words may fill. */
const COLUMN_SHARE = 0.8;
/** In a row shallower than this, as on a tablet, words shrink so that their lines stay apart. */
const FULL_ROW_DEPTH = 74;

export function zoneX({ field }: State, seat: Seat, depth: number): number {
  return goalX(field, seat) - facing(seat) * depth * goalX(field, 0);
}

/** Text that is laid out again only when its words change or the screen turns. */
export class Caption {
  private text = '';
  private wasTurned = false;
  private block: TextBlock = { lines: [], size: 0 };
  private readonly at: Point = { x: 0, y: 0 };

  constructor(
    private readonly seat: Seat,
    private readonly layout: CaptionLayout,
  ) {}

  draw(painter: Painter, state: State, text: string, color: Color): void {
    const { seat, layout, at } = this;
    const { isTurned } = painter.camera;
    const { depth, y, lines } = isTurned ? layout.upright : layout.sideways;
    if (text !== this.text || isTurned !== this.wasTurned) {
      const zoneDepth = goalX(state.field, 0);
      const width = isTurned ? layout.upright.width : zoneDepth * COLUMN_SHARE;
      const scale = isTurned ? Math.min(1, zoneDepth / FULL_ROW_DEPTH) : 1;
      this.block = fitText(painter, text, layout.size * scale, width, lines);
      this.text = text;
      this.wasTurned = isTurned;
    }
    at.x = zoneX(state, seat, depth);
    at.y = y;
    painter.fillWith(color);
    drawTextBlock(painter, this.block, at, 1, readingAngle(painter, state, seat));
  }
}
