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
    sky(['#0f3c80', '#6fb6f7'], ['#1c62ad', '#d3edff']),
    rays(0.85, 0.12, 3, 14, ['#9fd4ff1c', '#ffffff50']),
    glow(0.85, 0.12, 1.1, ['#a8dcff38', '#fffbe0f0']),
  ],
  palette: { ...BY_THEME, card: ['#3f86d1', '#ffffff'] },
  music: {},
} as const satisfies World;

export const DUSK = {
  id: 'dusk',
  scenery: [
    sky(['#221a52', '#b7a6ec'], ['#632a6b', '#ffb3b8'], ['#882850', '#ffd08f']),
    glow(0.3, 0.88, 1.2, ['#c8304090', '#fff0b8e0'], 2),
    disc(0.3, 0.88, 0.36, ['#cc1c30', '#fff8dc'], { rim: ['#ffd080b0', '#ffffff'] }),
    ridge('peaks', 0.95, 0.13, 0.4, ['#4a1f4d', '#e39aa6']),
  ],
  palette: { ...BY_THEME, card: ['#a04a78', '#fff0e6'] },
  music: { tempo: 1.05, chords: [-3, -7, 0, -5], wave: 'square' },
} as const satisfies World;

export const NIGHT = {
  id: 'night',
  scenery: [
    sky(['#04061a', '#1a2560'], ['#121c4a', '#34499a']),
    glow(0.4, 0.72, 0.7, ['#1fd6a038', '#1fd6a030'], 3),
    dots(110, [0.002, 0.006], ANYWHERE, ['#dfe6ff', '#ffffff']),
    glow(0.78, 0.24, 0.8, ['#8fa5ff38', '#a9baff30']),
    figure('M10-49A50 50 0 1 0 49 10 40 40 0 0 1 10-49z', 0.78, 0.24, 0.2, ['#55629f', '#5663a8']),
  ],
  palette: { ...ALWAYS_DARK, card: ['#27336e', '#4558ab'] },
  music: { tempo: 1.1, chords: [-3, -3, -7, -5], wave: 'sine' },
} as const satisfies World;

/** In the order in which they are flown. Clouds scroll, so the view draws them, in `card`. */
export const WORLDS = [DAY, DUSK, NIGHT];
export type Sky = (typeof WORLDS)[number];
