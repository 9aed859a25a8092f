import type { World } from '../../../contract/world';
import {
  ANYWHERE,
  disc,
  dots,
  figure,
  glow,
  rays,
  ridge,
  sky,
} from '../../../engine/render/scenery/layers';

/** The colours of play: pale on a dark sky, and deep on a bright one. Smoke is `steel`; the contrail is `sky`. */
const BY_THEME: World['palette'] = {
  rose: ['#ffabc0', '#a3103f'],
  coral: ['#ffbb8a', '#8f2c05'],
  violet: ['#d4c6ff', '#4a2bb0'],
  gold: ['#ffdf80', '#6b4200'],
  mint: ['#8cf5b4', '#09582f'],
  steel: ['#c3cbe8', '#3d4770'],
  sky: ['#ffffff', '#ffffff'],
  amber: ['#ffb347', '#f2700c'],
  dim: ['#dfe5ff', '#2c3354'],
};

/** Night is dark in both themes. */
const ALWAYS_DARK: World['palette'] = {
  ...Object.fromEntries(Object.entries(BY_THEME).map(([color, [pale]]) => [color, [pale, pale]])),
  ink: ['#f2f4ff', '#f2f4ff'],
  ground: ['#0a0c16', '#0a0c16'],
};

export const DAY = {
  id: 'day',
  scenery: [
    sky(['#138', '#7bf'], ['#26a', '#cef']),
    rays(0.85, 0.12, 3, 14, ['#9cf2', '#fff5']),
    glow(0.85, 0.12, 1.1, ['#adf3', '#ffde']),
  ],
  palette: { ...BY_THEME, card: ['#3f86d1', '#ffffff'] },
  music: {},
} as const satisfies World;

export const DUSK = {
  id: 'dusk',
  scenery: [
    sky(['#225', '#bae'], ['#626', '#fbb'], ['#825', '#fc8']),
    glow(0.3, 0.88, 1.2, ['#c348', '#febd'], 2),
    disc(0.3, 0.88, 0.36, ['#c02', '#ffd'], { rim: ['#fc88', '#fff'] }),
    ridge('peaks', 0.95, 0.13, 0.4, ['#425', '#d9a']),
  ],
  palette: { ...BY_THEME, card: ['#a04a78', '#fff0e6'] },
  music: { tempo: 1.05, chords: [-3, -7, 0, -5], wave: 'square' },
} as const satisfies World;

export const NIGHT = {
  id: 'night',
  scenery: [
    sky(['#002', '#226'], ['#124', '#349']),
    glow(0.4, 0.72, 0.7, ['#2d93', '#2d93'], 3),
    dots(110, [0.002, 0.006], ANYWHERE, ['#def', '#fff']),
    glow(0.78, 0.24, 0.8, ['#8af3', '#abf3']),
    figure('M10-49A50 50 0 1 0 49 10 40 40 0 0 1 10-49z', 0.78, 0.24, 0.2, ['#569', '#56a']),
  ],
  palette: { ...ALWAYS_DARK, card: ['#27336e', '#4558ab'] },
  music: { tempo: 1.1, chords: [-3, -3, -7, -5], wave: 'sine' },
} as const satisfies World;

/** In the order in which they are flown. Clouds scroll, so the view draws them, in `card`. */
export const WORLDS = [DAY, DUSK, NIGHT];
export type Sky = (typeof WORLDS)[number];
