// The worlds of sets 7 to 12. Every tint is [dark theme, light theme].
import type { Place } from '../../../contract/world';
import {
  ANYWHERE,
  clouds,
  disc,
  dots,
  figure,
  glow,
  lines,
  rays,
  ridge,
  scatter,
  sky,
  stars,
} from '../../../engine/render/scenery/layers';
import { CIRCLE, FISH, SNOWFLAKE, TENT } from '../../../engine/render/scenery/shapes';
import * as art from './world-art';

export const LATE_PLACES = {
  clouds: {
    music: {
      tempo: 1.02,
      chords: [-7, -5, 0, 0, -7, -5, -3, -3],
      wave: 'sine',
      melody:
        '12 . . 16 . . 19 . . . 21 . 19 . . .  19 . . 14 . . 16 . . . . . . . . .  16 . . 19 . . 24 . . . 21 . 19 . . .  16 . . 14 . . 12 . . . . . . . . .',
    },
    scenery: [
      sky(['#0c2a6a', '#78b8ff'], ['#1c48a0', '#a4d2ff'], ['#3450a0', '#d8ecff']),
      stars(20, 0.3),
      clouds(5, [0.25, 0.45], [0.1, 0.6], ['#3454a0c0', '#ffffffb0']),
      figure(art.ISLAND, 0.2, 0.56, 0.42, ['#101c50', '#94c8b4']),
      figure(art.ISLAND, 0.8, 0.46, 0.24, ['#182c70', '#a4d0d0']),
      figure(art.ISLAND, 0.64, 0.66, 0.14, ['#203884', '#b0d4e4']),
      clouds(7, [0.5, 0.75], [0.76, 0.84], ['#4a4e9c', '#f4f8ff']),
      clouds(7, [0.6, 0.9], [0.9, 1], ['#2c3480', '#ffffff']),
    ],
  },
  glacier: {
    music: {
      tempo: 0.82,
      chords: [-3, -3, -7, -7, 0, 0, -5, -5],
      wave: 'sine',
      melody:
        '21 . . . . . 16 . . . 19 . . . . .  16 . . . . . 12 . . . . . . . . .  17 . . . . . 21 . . . 24 . . . . .  21 . . . . . 17 . . . . . . . . .',
    },
    scenery: [
      sky(['#030a18', '#68d8e0'], ['#061a30', '#a0e4f8'], ['#0a2c44', '#d8f0ff']),
      stars(70, 0.6),
      glow(0.3, 0.42, 0.6, ['#00784ca0', '#8cf0c0b0'], 2.4),
      glow(0.8, 0.26, 0.6, ['#5828a090', '#d4c0ffb0'], 2),
      lines(3, [0.3, 0.55], 0.06, 0.1, ['#00a87018', '#60e0b828']),
      lines(4, [0.28, 0.56], 0.05, 0.035, ['#10c09018', '#ffffff70']),
      ridge('spikes', 0.78, 0.34, 0.26, ['#1c5070', '#78b8f4'], { foot: ['#0c2c48', '#e0f0ff'] }),
      ridge('spikes', 0.82, 0.16, 0.15, ['#34566e', '#ffffff'], { foot: ['#0e2238', '#c8e4f8'] }),
      scatter(SNOWFLAKE, 22, [0.012, 0.026], [0.1, 0.75], ['#c0e8ff48', '#80b8e0'], {
        stroke: 9,
        tilt: 1,
      }),
    ],
  },
  jungle: {
    music: {
      tempo: 1.04,
      chords: [-3, -3, -10, -10, -3, -3, -5, -5],
      wave: 'triangle',
      melody:
        '9 . 9 12 . 9 . . 7 . 9 . . . . .  9 . 9 12 . 14 . . 12 . 9 . . . . .  14 . 14 16 . 14 . . 12 . 14 . . . . .  9 . 7 4 . 7 . . 9 . . . . . . .',
    },
    scenery: [
      sky(
        ['#03140a', '#b4e490'],
        ['#0a3416', '#dcf5a8'],
        ['#2a5410', '#f6fcc8'],
        ['#0a2c12', '#b8e498'],
      ),
      rays(0.8, 0, 3.4, 30, ['#3c641050', '#ffffffa0']),
      ridge('hills', 0.72, 0.18, 0.3, ['#124018', '#b0e08c']),
      scatter(art.VINE, 7, [0.6, 1.1], [0.1, 0.3], ['#020e06b0', '#70bc68'], { stroke: 1.2 }),
      scatter(art.LEAF, 9, [0.3, 0.5], [0.76, 0.86], ['#06260e', '#84d07c'], { tilt: 0.9 }),
      scatter(art.LEAF, 8, [0.35, 0.6], [0.9, 1], ['#021006', '#6cc878'], { tilt: 0.8 }),
      ridge('hills', 0.08, 0.1, 0.2, ['#021006', '#84cc78'], { hangs: true }),
      dots(24, [0.005, 0.009], [0.45, 0.8], ['#d8ff6060', '#ffffff']),
    ],
  },
  funfair: {
    music: {
      tempo: 1.16,
      chords: [0, -5, 0, -5, -7, 0, -5, 0],
      wave: 'square',
      melody:
        '12 11 12 . 16 . 12 . 7 . 12 . 16 . . .  14 13 14 . 19 . 14 . 11 . 7 . . . . .  12 11 12 . 16 . 19 . 24 . 19 . 16 . . .  19 . 17 . 14 . 11 . 12 . . . . . . .',
    },
    scenery: [
      sky(
        ['#1c0224', '#ffb8e4'],
        ['#4c0650', '#ffd4ec'],
        ['#96086c', '#fff0f4'],
        ['#96086c', '#fff0f4'],
      ),
      rays(0.5, 0.76, 3.6, 16, ['#b0108050', '#ffffffa0']),
      figure(art.FERRIS_WHEEL, 0.68, 0.6, 0.74, ['#1a0224', '#e080c8'], { stroke: 0.7 }),
      figure(TENT, 0.2, 0.71, 0.38, ['#24032c', '#ff9cb8']),
      dots(30, [0.006, 0.01], [0.1, 0.6], ['#60e8ff50', '#50c8f0']),
      ridge('hills', 0.76, 0, 1, ['#14021e', '#b8ecf4'], { foot: ['#26043c', '#dcf8fc'] }),
      { kind: 'grid', step: 0.07, horizon: 0.76, tint: ['#30d8ff70', '#ff80c8'] },
    ],
  },
  abyss: {
    music: {
      tempo: 0.76,
      chords: [-3, -3, -8, -8, -7, -7, -10, -8],
      wave: 'sine',
      melody:
        '-3 . . . . . . . 4 . . . 0 . . .  2 . . . . . . . -3 . . . . . . .  -1 . . . . . . . 4 . . . 7 . . .  4 . . . . . . . . . . . . . . .',
    },
    scenery: [
      sky(
        ['#04507c', '#c8fcf4'],
        ['#032c54', '#78dce8'],
        ['#01122c', '#58c4e8'],
        ['#00060f', '#6cb8f0'],
      ),
      rays(0.35, -0.1, 3.4, 36, ['#0a608c60', '#ffffff90']),
      figure(art.WHALE, 0.56, 0.56, 0.78, ['#0a3058', '#8cb0ec'], { angle: -0.12 }),
      scatter(FISH, 11, [0.025, 0.045], [0.64, 0.72], ['#14507c', '#e8fcff'], {
        across: [0.08, 0.5],
        tilt: 0.2,
      }),
      scatter(CIRCLE, 22, [0.01, 0.03], ANYWHERE, ['#70d0ff38', '#ffffffc0'], { stroke: 9 }),
      scatter(art.KELP, 10, [0.25, 0.5], [0.82, 0.9], ['#04383c', '#58c8a8'], { stroke: 3.5 }),
      ridge('hills', 0.95, 0.1, 0.35, ['#021420', '#a8d8e0']),
    ],
  },
  orbit: {
    music: {
      tempo: 1.1,
      chords: [-3, -7, 0, -5, -3, -7, -5, -5],
      wave: 'saw',
      melody:
        '9 . 16 . 21 . 16 . 19 . . . 16 . . .  9 . 12 . 17 . 12 . 16 . . . 12 . . .  7 . 12 . 16 . 19 . 24 . . . 19 . . .  23 . . . 19 . . . 14 . . . . . . .',
    },
    scenery: [
      sky(['#020208', '#b4a4ff'], ['#08061c', '#d0bcff'], ['#04030e', '#f0d4ff']),
      glow(0.15, 0.3, 1.3, ['#3c148070', '#ffd0f0c0']),
      dots(130, [0.002, 0.007], ANYWHERE, ['#ffffffa0', '#9078e0']),
      scatter(art.COMET, 3, [0.12, 0.22], [0.15, 0.55], ['#c0b0ff50', '#ffffff'], { stroke: 1.5 }),
      glow(0.72, 0.68, 1.1, ['#5028b080', '#ffffff']),
      disc(0.72, 0.68, 0.66, ['#6038b8', '#ffe4c8'], {
        shade: ['#0c0624', '#c0a4f0'],
        ring: ['#6c48a890', '#ffffffc0'],
      }),
      disc(0.16, 0.54, 0.11, ['#50546c', '#ffffff'], { shade: ['#101020', '#b8b0e0'] }),
    ],
  },
} satisfies Record<string, Place>;
