// A world for each sector, and plain stars for Classic. `steel` is the body colour of its rocks.
import { createWorlds } from '../../../contract/world';
import {
  ANYWHERE,
  disc,
  dots,
  figure,
  glow,
  lines,
  rays,
  ridge,
  scatter,
  sky,
  type Layer,
  type Tint,
} from '../../../engine/render/scenery/layers';
import type { SectorId } from './sectors';

const ROCK = 'M-46-8-22-40 16-44 48-12 38 28 2 46-34 30z';
const SHARD = 'M0-50 16-6 6 50-14 12z';
const SPARKLE = 'M0-50Q4-4 50 0 4 4 0 50-4 4-50 0-4-4 0-50z';
const SPIRAL = 'M0 0Q10-8 12 4T-8 16-24-10 8-30 38 6M0 0Q-10 8-12-4T8-16 24 10-8 30-38-6';
const GANTRY =
  'M-50-4H50M-50 4H50M-50 4-40-4-30 4-20-4-10 4 0-4 10 4 20-4 30 4 40-4 50 4M-22-4V-20H-6V-4M18 4V26H30V4';
const CRATERS =
  'M-8-22a9 7 0 1 0 0 .1M22 6a6 5 0 1 0 0 .1M-18 14a4 4 0 1 0 0 .1M14-28a3 3 0 1 0 0 .1';

/** Dim and small, so that no star is taken for a shot. */
function starfield(tint: Tint): Layer[] {
  return [
    dots(130, [0.002, 0.0045], ANYWHERE, tint),
    scatter(SPARKLE, 7, [0.014, 0.026], ANYWHERE, tint),
  ];
}

export const WORLDS = createWorlds<SectorId | 'stars'>({
  stars: {
    scenery: [
      sky(['#002', '#8bf'], ['#113', '#bdf'], ['#012', '#edf']),
      glow(0.3, 0.55, 1.4, ['#7ea1', '#fff8']),
      glow(0.9, 0.15, 1.2, ['#a9f2', '#ddfb']),
      ...starfield(['#cce7', '#fff']),
    ],
    music: {},
  },
  belt: {
    scenery: [
      sky(['#003', '#6af'], ['#115', '#8cf'], ['#325', '#fd9'], ['#524', '#fa7']),
      glow(0.08, 0.72, 1.7, ['#c345', '#fe9c']),
      rays(0.08, 0.72, 2.4, 14, ['#fa61', '#fff8']),
      ...starfield(['#ddf6', '#fffc']),
      disc(0.86, 0.27, 0.46, ['#544', '#fda'], { shade: ['#113', '#f98'] }),
      figure(CRATERS, 0.86, 0.27, 0.46, ['#1135', '#f978']),
      scatter(ROCK, 46, [0.006, 0.022], [0.5, 0.66], ['#1127', '#d97'], { tilt: 3 }),
      ridge('peaks', 0.8, 0.13, 0.3, ['#223', '#e97'], { foot: ['#112', '#fb8'] }),
    ],
    palette: { steel: ['#7a6258', '#a8683c'] },
    music: {},
  },
  ice: {
    scenery: [
      sky(['#012', '#4cd'], ['#024', '#7de'], ['#013', '#cee']),
      glow(0.25, 0.24, 0.7, ['#2c93', '#8fc'], 2.4),
      lines(7, [0.14, 0.34], 0.05, 0.04, ['#3db1', '#fff4']),
      ...starfield(['#cef6', '#fff']),
      glow(0.78, 0.66, 1.6, ['#27c5', '#fff9']),
      disc(0.78, 0.66, 0.86, ['#247', '#eef'], {
        shade: ['#012', '#8af'],
        ring: ['#58b3', '#fffa'],
      }),
      disc(0.16, 0.45, 0.09, ['#346', '#fff'], { shade: ['#013', '#bde'] }),
    ],
    palette: { steel: ['#3f86b4', '#2f8fdc'] },
    music: {
      tempo: 0.94,
      chords: [0, 0, 3, 3, -4, -4, -2, -2],
      wave: 'triangle',
      melody: '19 . . 15 . . 12 . 14 . . . . . . . 15 . . 12 . . 10 . 7 . . . . . 10 .',
    },
  },
  forge: {
    scenery: [
      sky(['#101', '#f88'], ['#211', '#fa7'], ['#411', '#fc5']),
      ...starfield(['#fc94', '#ffe']),
      rays(0.3, 0.8, 3, 22, ['#f621', '#ffda']),
      glow(0.3, 0.8, 1.9, ['#a217', '#ffc']),
      disc(0.3, 0.8, 0.9, ['#a10', '#ffe'], {
        shade: ['#702', '#fd4'],
        rim: ['#fa6a', '#fff'],
      }),
      figure(GANTRY, 0.72, 0.26, 0.95, ['#422', '#fda'], { angle: 0.5, stroke: 1.1 }),
      figure(GANTRY, 0.12, 0.42, 0.45, ['#411', '#fda'], { angle: -0.9, stroke: 1.4 }),
      ridge('towers', 0.84, 0.22, 0.09, ['#201', '#e96']),
    ],
    palette: { steel: ['#40282c', '#583838'] },
    music: {
      tempo: 1.08,
      chords: [0, 0, 1, 0, -2, -2, -4, -5],
      wave: 'square',
      melody: '0 . 0 . 3 . 0 . 5 . 3 . 0 . -2 . 0 . 0 . 3 . 0 . 7 . 8 . 7 . . .',
    },
  },
  rift: {
    scenery: [
      sky(['#102', '#baf'], ['#214', '#eae'], ['#112', '#8bf']),
      glow(0.55, 0.42, 1.7, ['#72a6', '#fffa']),
      glow(0.1, 0.75, 1.1, ['#15a5', '#8ee']),
      ...starfield(['#ecf5', '#fff']),
      figure(SPIRAL, 0.55, 0.42, 1.9, ['#84d1', '#fff3'], { stroke: 7 }),
      figure(SPIRAL, 0.55, 0.42, 1.9, ['#b8f1', '#fff8'], { stroke: 2 }),
      scatter(SHARD, 14, [0.02, 0.05], ANYWHERE, ['#0028', '#edf'], { tilt: 1 }),
      ridge('spikes', 0.84, 0.26, 0.1, ['#214', '#a9f'], { foot: ['#002', '#cbf'] }),
    ],
    palette: { steel: ['#6a48b8', '#8458e0'] },
    music: {
      tempo: 1.14,
      chords: [0, -4, -7, -5],
      melody: '12 . 15 . 19 . 15 . 20 . . 19 . . 15 . 17 . 14 . 11 . 14 . 12 . . . . . . .',
    },
  },
});
