import { idsOf } from '../../../engine/sim/list';

export const TINTS = ['coral', 'amber', 'gold', 'mint', 'sky', 'violet', 'rose', 'steel'] as const;
type Tint = (typeof TINTS)[number];

export const EMPTY_CELL = '.';
/** Red, orange, yellow, green, blue, violet and pink. Words: `tint.<tint>.name`. */
export const PLAIN_CELLS = {
  r: 'coral',
  o: 'amber',
  y: 'gold',
  g: 'mint',
  b: 'sky',
  v: 'violet',
  p: 'rose',
} as const;
export const BURST_SYMBOL = 'M0-6V6M-5.2-3 5.2 3M-5.2 3 5.2-3';

/** Words: `brick.<kind>.name` and `.description`. */
interface BrickType {
  /** The characters that stand for it in a grid, each with its tint. The guide shows the first. */
  cells: Record<string, Tint>;
  finish: 'slab' | 'armour' | 'outline' | 'metal' | 'white' | 'bumper' | 'swirl' | 'gem';
  /** SVG path data, stroked, so that colour is never the only sign of a kind. */
  mark?: string;
  /** Hits do nothing to it. It stays `always`, or goes when the last key has been broken. */
  unbreakable?: 'always' | 'untilUnlocked';
  /** It takes several hits, and more as Endless goes on. */
  isArmoured?: boolean;
  isKey?: boolean;
  explodes?: boolean;
  dropsGift?: boolean;
  /** At other times, things pass through it. */
  solidDuring?: 'day' | 'night' | 'never';
  /** What it does to a ball: see `rules/fixtures.ts`. */
  effect?: 'teleport' | 'pull' | 'kick';
  /** It grows back while any brick that `feedsVines` stands. */
  regrows?: boolean;
  feedsVines?: boolean;
  /** A weak point makes its level a boss, which falls when the last one does. */
  isCore?: boolean;
  /** Missiles and the bot go for the highest first. */
  priority?: number;
}

const TABLE = {
  plain: { cells: PLAIN_CELLS, finish: 'slab' },
  armoured: {
    cells: { B: 'sky', V: 'violet', P: 'rose', R: 'coral', O: 'amber', Y: 'gold', G: 'mint' },
    finish: 'armour',
    isArmoured: true,
  },
  explosive: { cells: { '*': 'rose' }, finish: 'outline', mark: BURST_SYMBOL, explodes: true },
  gift: {
    cells: { '?': 'gold' },
    finish: 'white',
    mark: 'M-3.5-2.5C-3.5-7 3.5-7 3.5-2.7 3.5-.5 0-.7 0 1.7M0 5.4v.1',
    dropsGift: true,
  },
  steel: { cells: { '#': 'steel' }, finish: 'metal', unbreakable: 'always' },
  key: {
    cells: { k: 'mint' },
    finish: 'outline',
    mark: 'M-2 0a3.5 3.5 0 1 0-7 0 3.5 3.5 0 1 0 7 0H9V4M5 0V3',
    isKey: true,
    priority: 2,
  },
  lock: {
    cells: { '=': 'mint' },
    finish: 'metal',
    mark: 'M0 0a2.4 2.4 0 1 0-.01 0V5',
    unbreakable: 'untilUnlocked',
  },
  sun: {
    cells: { s: 'amber' },
    finish: 'slab',
    mark: 'M1.5 0a1.5 1.5 0 1 0 0 .1M0-6v.1M0 6v.1M-6 0h.1M6 0h.1M4.2 4.2h.1M-4.2 4.2h.1M4.2-4.2h.1M-4.2-4.2h.1',
    solidDuring: 'day',
  },
  moon: {
    cells: { m: 'violet' },
    finish: 'slab',
    mark: 'M-1-5A5.2 5.2 0 1 0 5 1.5 5 5 0 0 1-1-5',
    solidDuring: 'night',
  },
  vine: {
    cells: { w: 'mint' },
    finish: 'slab',
    mark: 'M-6 5C-7-3 0-6 6-5 7 3 1 6-6 5L1-1',
    regrows: true,
  },
  root: {
    cells: { q: 'amber' },
    finish: 'outline',
    mark: 'M0-6V6M0-1-6 5M0-1 6 5M0-3-4-6M0-3 4-6',
    feedsVines: true,
    priority: 1,
  },
  bumper: { cells: { '+': 'coral' }, finish: 'bumper', unbreakable: 'always', effect: 'kick' },
  portal: {
    cells: { '@': 'sky' },
    finish: 'swirl',
    mark: 'M0 0a2 2 0 0 1 3 2A4 4 0 0 1-4 2 5.5 5.5 0 0 1 4-5',
    unbreakable: 'always',
    solidDuring: 'never',
    effect: 'teleport',
  },
  well: {
    cells: { '%': 'violet' },
    finish: 'swirl',
    mark: 'M0-7V-3.5M0 7V3.5M-7 0H-3.5M7 0H3.5M0 0v.1',
    unbreakable: 'always',
    solidDuring: 'never',
    effect: 'pull',
  },
  core: { cells: { X: 'sky' }, finish: 'gem', isCore: true, feedsVines: true, priority: 1 },
} satisfies Record<string, BrickType>;

export type BrickKind = keyof typeof TABLE;
export const BRICKS: Record<BrickKind, BrickType> = TABLE;
export const BRICK_KINDS = idsOf(BRICKS);
