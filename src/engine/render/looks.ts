// The trails and paddles that a player can pick. They change nothing but the picture.
import type { Color } from './colors';

export interface TrailLook {
  /** The rank that opens it. */
  rank: number;
  /** A tapering tail, or a row of beads or of rings. */
  shape: 'comet' | 'beads' | 'rings';
  /** Stripes from the outside in, or the beads' colours in turn. With none it has its body's colour. */
  colors?: readonly Color[];
}

export const TRAIL_LOOKS = {
  comet: { rank: 1, shape: 'comet' },
  beads: { rank: 2, shape: 'beads' },
  flame: { rank: 6, shape: 'comet', colors: ['coral', 'amber', 'gold'] },
  bubbles: { rank: 10, shape: 'rings', colors: ['sky'] },
  frost: { rank: 14, shape: 'comet', colors: ['violet', 'sky', 'ink'] },
  rainbow: {
    rank: 18,
    shape: 'beads',
    colors: ['coral', 'amber', 'gold', 'mint', 'sky', 'violet'],
  },
} as const satisfies Record<string, TrailLook>;

export interface PaddleLook {
  rank: number;
  /** SVG path data for one tile of its pattern, within ±5 of the origin. It repeats along the paddle. */
  tile?: string;
}

export const PADDLE_LOOKS = {
  plain: { rank: 1 },
  stripes: { rank: 4, tile: 'M-4 4.5 0-4.5H4L0 4.5z' },
  studs: { rank: 8, tile: 'M2.2 0A2.2 2.2 0 1 0 2.2 .1' },
  chequers: { rank: 12, tile: 'M-5-4.5H0V4.5H5V0H-5z' },
  waves: { rank: 16, tile: 'M-5 0Q-2.5-6 0 0T5 0V2.5Q2.5 8 0 2.5T-5 2.5z' },
  stars: { rank: 20, tile: 'M0-4.6 1.3-1.3 4.6 0 1.3 1.3 0 4.6-1.3 1.3-4.6 0-1.3-1.3z' },
} as const satisfies Record<string, PaddleLook>;

export interface Looks {
  trail: TrailLook;
  paddle: PaddleLook;
}

export const PLAIN_LOOKS: Looks = { trail: TRAIL_LOOKS.comet, paddle: PADDLE_LOOKS.plain };
