export const COLORS = [
  'ground',
  'card',
  'ink',
  'dim',
  'steel',
  'coral',
  'amber',
  'gold',
  'mint',
  'sky',
  'violet',
  'orchid',
  'rose',
] as const;

/** Each is a CSS custom property of the same name. Gold rewards; rose warns. */
export type Color = (typeof COLORS)[number];

/** For outlines and marks on a bright fill, which is bright in both themes. */
export const NEAR_BLACK = '#141a33';

/** A pickup's or perk's token, as data. */
export interface BadgeLook {
  /** SVG path data, stroked, within ±8 of the origin. */
  symbol: string;
  color: Color;
  /** A hazard is a diamond and the rest are round, so that colour is never the only sign. */
  isHazard?: boolean;
}
