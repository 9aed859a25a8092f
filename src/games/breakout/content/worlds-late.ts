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
      sky(['#126', '#7bf'], ['#249', '#acf'], ['#359', '#def']),
      stars(20, 0.3),
      clouds(5, [0.25, 0.45], [0.1, 0.6], ['#359b', '#fffa']),
      figure(art.ISLAND, 0.2, 0.56, 0.42, ['#125', '#9cb']),
      figure(art.ISLAND, 0.8, 0.46, 0.24, ['#137', '#acc']),
      figure(art.ISLAND, 0.64, 0.66, 0.14, ['#238', '#acd']),
      clouds(7, [0.5, 0.75], [0.76, 0.84], ['#459', '#eff']),
      clouds(7, [0.6, 0.9], [0.9, 1], ['#338', '#fff']),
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
      sky(['#011', '#6dd'], ['#023', '#9df'], ['#134', '#def']),
      stars(70, 0.6),
      glow(0.3, 0.42, 0.6, ['#0749', '#8eba'], 2.4),
      glow(0.8, 0.26, 0.6, ['#5298', '#cbfa'], 2),
      lines(3, [0.3, 0.55], 0.06, 0.1, ['#0a71', '#6db2']),
      lines(4, [0.28, 0.56], 0.05, 0.035, ['#1b81', '#fff7']),
      ridge('spikes', 0.78, 0.34, 0.26, ['#257', '#7be'], { foot: ['#134', '#def'] }),
      ridge('spikes', 0.82, 0.16, 0.15, ['#356', '#fff'], { foot: ['#123', '#cdf'] }),
      scatter(SNOWFLAKE, 22, [0.012, 0.026], [0.1, 0.75], ['#bef4', '#8bd'], {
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
      sky(['#011', '#bd8'], ['#131', '#dea'], ['#251', '#efc'], ['#131', '#bd9']),
      rays(0.8, 0, 3.4, 30, ['#4615', '#fff9']),
      ridge('hills', 0.72, 0.18, 0.3, ['#141', '#ad8']),
      scatter(art.VINE, 7, [0.6, 1.1], [0.1, 0.3], ['#010a', '#7b6'], { stroke: 1.2 }),
      scatter(art.LEAF, 9, [0.3, 0.5], [0.76, 0.86], ['#021', '#8c7'], { tilt: 0.9 }),
      scatter(art.LEAF, 8, [0.35, 0.6], [0.9, 1], ['#010', '#6c7'], { tilt: 0.8 }),
      ridge('hills', 0.08, 0.1, 0.2, ['#010', '#8c7'], { hangs: true }),
      dots(24, [0.005, 0.009], [0.45, 0.8], ['#df66', '#fff']),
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
      sky(['#202', '#fbd'], ['#405', '#fce'], ['#906', '#fee'], ['#906', '#fee']),
      rays(0.5, 0.76, 3.6, 16, ['#a185', '#fff9']),
      figure(art.FERRIS_WHEEL, 0.68, 0.6, 0.74, ['#202', '#d8c'], { stroke: 0.7 }),
      figure(TENT, 0.2, 0.71, 0.38, ['#203', '#f9b']),
      dots(30, [0.006, 0.01], [0.1, 0.6], ['#6ef5', '#5ce']),
      ridge('hills', 0.76, 0, 1, ['#102', '#bee'], { foot: ['#204', '#dff'] }),
      { kind: 'grid', step: 0.07, horizon: 0.76, tint: ['#3df7', '#f8c'] },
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
      sky(['#057', '#cfe'], ['#035', '#7de'], ['#013', '#5ce'], ['#001', '#6be']),
      rays(0.35, -0.1, 3.4, 36, ['#1686', '#fff8']),
      figure(art.WHALE, 0.56, 0.56, 0.78, ['#135', '#8ae'], { angle: -0.12 }),
      scatter(FISH, 11, [0.025, 0.045], [0.64, 0.72], ['#157', '#eff'], {
        across: [0.08, 0.5],
        tilt: 0.2,
      }),
      scatter(CIRCLE, 22, [0.01, 0.03], ANYWHERE, ['#7cf3', '#fffb'], { stroke: 9 }),
      scatter(art.KELP, 10, [0.25, 0.5], [0.82, 0.9], ['#034', '#5ca'], { stroke: 3.5 }),
      ridge('hills', 0.95, 0.1, 0.35, ['#012', '#add']),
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
      sky(['#000', '#baf'], ['#002', '#cbf'], ['#001', '#ecf']),
      glow(0.15, 0.3, 1.3, ['#4187', '#fceb']),
      dots(130, [0.002, 0.007], ANYWHERE, ['#fff9', '#87d']),
      scatter(art.COMET, 3, [0.12, 0.22], [0.15, 0.55], ['#baf5', '#fff'], { stroke: 1.5 }),
      glow(0.72, 0.68, 1.1, ['#52a8', '#fff']),
      disc(0.72, 0.68, 0.66, ['#63b', '#fdc'], {
        shade: ['#102', '#bae'],
        ring: ['#64a8', '#fffb'],
      }),
      disc(0.16, 0.54, 0.11, ['#556', '#fff'], { shade: ['#112', '#bad'] }),
    ],
  },
} satisfies Record<string, Place>;
