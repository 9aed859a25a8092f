// How each opponent looks. Paths are SVG data within ±30 of the origin; the eyes are at (±8, 0).
import type { Color } from '../../../engine/render/colors';
import type { OpponentId } from './opponents';

export interface Face {
  /** Of its paddle, its name and its court's features. */
  color: Color;
  /** The head's own colour. It is as bright by day as by night, and its outline keeps it clear. */
  fill: `#${string}`;
  head: string;
  /** Stroked over it. */
  lines?: string;
  /** Filled over it. */
  trim?: { path: string; fill: `#${string}` };
}

const ROUND = 'M0-20a22 22 0 1 0 .1 0z';
const SQUARE = 'M-12-19h24q10 0 10 10v23q0 10-10 10h-24q-10 0-10-10v-23q0-10 10-10z';

export const FACES: Record<OpponentId, Face> = {
  easy: { color: 'mint', fill: '#7ea', head: ROUND },
  medium: { color: 'amber', fill: '#fa6', head: SQUARE },
  hard: { color: 'coral', fill: '#f97', head: 'M0-22 23-11V14L0 26-23 14V-11z' },
  expert: { color: 'violet', fill: '#baf', head: 'M-22-28-10-17H10L22-28V12L0 27-22 12z' },
  rookie: {
    color: 'amber',
    fill: '#fa6',
    head: ROUND,
    trim: { path: 'M-20-11C-17-30 17-30 20-14H29q1 4-3 4z', fill: '#7ea' },
  },
  wall: {
    color: 'dim',
    fill: '#bbd',
    head: 'M-27-25h11v7h10v-7H6v7h10v-7h11V24H-27z',
    lines: 'M-27-12H27M-27 9h9M18 9h9M-19 9v15M19 9v15',
  },
  sprinter: {
    color: 'ink',
    fill: '#eef',
    head: 'M0-21C13-21 19-10 19 2S11 25 0 25-19 14-19 2-13-21 0-21z',
    trim: { path: 'M-16-17H16L19-10H-19L-29-3-28-12-31-19z', fill: '#f8b' },
  },
  banker: {
    color: 'mint',
    fill: '#7ea',
    head: SQUARE,
    lines: 'M8-7.5a7.5 7.5 0 1 0 .1 0M15 3l3 13',
    trim: { path: 'M-14-30H14V-19H26v5H-26v-5H-14z', fill: '#fc6' },
  },
  spinner: {
    color: 'violet',
    fill: '#baf',
    head: 'M-23-4C-23-21 23-21 23-4S9 22 0 29C-9 22-23 13-23-4z',
    trim: { path: 'M-2-16v-8C-22-16-24-34-1-28 22-36 22-18 2-24v8z', fill: '#fc6' },
  },
  hunter: {
    color: 'coral',
    fill: '#f97',
    head: 'M-23-28-8-16H8L23-28V0L29 8 0 27-29 8-23 0z',
    lines: 'M-18-19l5 5M18-19l-5 5M-26 8l8 1M26 8l-8 1',
  },
  cannon: {
    color: 'rose',
    fill: '#f8b',
    head: 'M-7-19V-25H7V-19A22 22 0 1 1-7-19z',
    trim: {
      path: 'M-1-25Q4-33 14-28L16-32 19-28 25-29 21-24 23-19 17-21 13-18 13-25Q6-29 2-25z',
      fill: '#fc6',
    },
  },
  trickster: {
    color: 'gold',
    fill: '#fc6',
    head: 'M-20-12H20V6Q18 20 0 28-18 20-20 6z',
    trim: {
      path: 'M-21-10-24-18-30-12Q-30-31-9-21L0-32 9-21Q30-31 30-12L24-18 21-10z',
      fill: '#baf',
    },
  },
  champion: {
    color: 'orchid',
    fill: '#e9f',
    head: 'M-22-14H22V12L11 26H-11L-22 12z',
    trim: { path: 'M-23-11-26-29-12-21 0-32 12-21 26-29 23-11z', fill: '#fc6' },
  },
};
