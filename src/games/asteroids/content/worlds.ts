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
      sky(['#070a18', '#84bcff'], ['#0d1228', '#b8d8ff'], ['#0a0c16', '#f0e4ff']),
      glow(0.3, 0.55, 1.4, ['#7bf1a814', '#ffffff90']),
      glow(0.9, 0.15, 1.2, ['#a293fe22', '#e4d6ffc0']),
      ...starfield(['#c8d0f070', '#ffffff']),
    ],
    music: {},
  },
  belt: {
    scenery: [
      sky(
        ['#080d26', '#62b2ff'],
        ['#141a44', '#8ccaff'],
        ['#35204a', '#ffd596'],
        ['#4d2a36', '#ffab70'],
      ),
      glow(0.08, 0.72, 1.7, ['#d0304858', '#fff0a0d0']),
      rays(0.08, 0.72, 2.4, 14, ['#ffb0600e', '#ffffff90']),
      ...starfield(['#d8d8ff60', '#ffffffd0']),
      disc(0.86, 0.27, 0.46, ['#5c3c48', '#ffe0b0'], { shade: ['#10122e', '#ff9884'] }),
      figure(CRATERS, 0.86, 0.27, 0.46, ['#10122e50', '#ff987c80']),
      scatter(ROCK, 46, [0.006, 0.022], [0.5, 0.66], ['#0c0c2470', '#e0a070'], { tilt: 3 }),
      ridge('peaks', 0.8, 0.13, 0.3, ['#2a1a36', '#f29a70'], { foot: ['#120e22', '#f8b484'] }),
    ],
    palette: { steel: ['#7a6258', '#a8683c'] },
    music: {},
  },
  ice: {
    scenery: [
      sky(['#050f26', '#3cc8e0'], ['#082440', '#7ce0ec'], ['#06182e', '#c4f6f4']),
      glow(0.25, 0.24, 0.7, ['#20c8a038', '#90ffc8'], 2.4),
      lines(7, [0.14, 0.34], 0.05, 0.04, ['#38e0b80b', '#ffffff48']),
      ...starfield(['#c8ecff60', '#ffffff']),
      glow(0.78, 0.66, 1.6, ['#2878c850', '#ffffffa0']),
      disc(0.78, 0.66, 0.86, ['#1c4472', '#e6f4ff'], {
        shade: ['#050c20', '#80b0ff'],
        ring: ['#5890c030', '#ffffffb0'],
      }),
      disc(0.16, 0.45, 0.09, ['#2c4868', '#ffffff'], { shade: ['#08162c', '#bcdcf4'] }),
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
      sky(['#12060e', '#ff8f8c'], ['#2a0c14', '#ffac78'], ['#48160e', '#ffc850']),
      ...starfield(['#ffc8a048', '#fffbe8']),
      rays(0.3, 0.8, 3, 22, ['#ff602018', '#fffbe0b0']),
      glow(0.3, 0.8, 1.9, ['#b01c0c70', '#fff8c8']),
      disc(0.3, 0.8, 0.9, ['#b01808', '#fffdea'], {
        shade: ['#70081c', '#ffd840'],
        rim: ['#ffb060b0', '#ffffff'],
      }),
      figure(GANTRY, 0.72, 0.26, 0.95, ['#4a1c1c', '#ffd8b0'], { angle: 0.5, stroke: 1.1 }),
      figure(GANTRY, 0.12, 0.42, 0.45, ['#441818', '#ffe0b0'], { angle: -0.9, stroke: 1.4 }),
      ridge('towers', 0.84, 0.22, 0.09, ['#1a080c', '#f29468']),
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
      sky(['#0a0520', '#b4a4ff'], ['#200c44', '#eca8f4'], ['#0a0a2a', '#90c0ff']),
      glow(0.55, 0.42, 1.7, ['#7828b060', '#ffffffb0']),
      glow(0.1, 0.75, 1.1, ['#1858a850', '#90f0e8']),
      ...starfield(['#e8d0ff58', '#ffffff']),
      figure(SPIRAL, 0.55, 0.42, 1.9, ['#9048e014', '#ffffff30'], { stroke: 7 }),
      figure(SPIRAL, 0.55, 0.42, 1.9, ['#c080ff12', '#ffffff90'], { stroke: 2 }),
      scatter(SHARD, 14, [0.02, 0.05], ANYWHERE, ['#08041c80', '#f4e0ff'], { tilt: 1 }),
      ridge('spikes', 0.84, 0.26, 0.1, ['#1c1044', '#b0a0fc'], { foot: ['#08061a', '#c8bcff'] }),
    ],
    palette: { steel: ['#6a48b8', '#8458e0'] },
    music: {
      tempo: 1.14,
      chords: [0, -4, -7, -5],
      melody: '12 . 15 . 19 . 15 . 20 . . 19 . . 15 . 17 . 14 . 11 . 14 . 12 . . . . . . .',
    },
  },
});
