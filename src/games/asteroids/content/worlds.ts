// A world for each sector, and plain stars for Classic. `steel` is the body colour of its rocks.
import type { World } from '../../../contract/world';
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

export const STARS: World = {
  id: 'stars',
  scenery: [
    sky(['#070a18', '#c4e0fa'], ['#0d1228', '#eaf2fb'], ['#0a0c16', '#fdf0dc']),
    glow(0.3, 0.55, 1.4, ['#7bf1a814', '#ffffff90']),
    glow(0.9, 0.15, 1.2, ['#a293fe22', '#e4d6ffc0']),
    ...starfield(['#c8d0f070', '#ffffff']),
  ],
  music: {},
};

export const SECTOR_WORLDS: Record<SectorId, World> = {
  belt: {
    id: 'belt',
    scenery: [
      sky(
        ['#080d26', '#b4dcfa'],
        ['#141a44', '#d8ecf8'],
        ['#35204a', '#ffeccb'],
        ['#4d2a36', '#ffd9ae'],
      ),
      glow(0.08, 0.72, 1.7, ['#c8642c48', '#fff6c8']),
      rays(0.08, 0.72, 2.4, 14, ['#ffb0600e', '#ffffff90']),
      ...starfield(['#d8d8ff60', '#ffffffd0']),
      disc(0.86, 0.27, 0.46, ['#5c3c48', '#ffe2bc'], { shade: ['#10122e', '#f5c4a6'] }),
      figure(CRATERS, 0.86, 0.27, 0.46, ['#10122e50', '#f0bc9c70']),
      scatter(ROCK, 46, [0.006, 0.022], [0.5, 0.66], ['#0c0c2470', '#ecc9a4'], { tilt: 3 }),
      ridge('peaks', 0.8, 0.13, 0.3, ['#2a1a36', '#f4cca6'], { foot: ['#120e22', '#f9dfc2'] }),
    ],
    palette: { steel: ['#7a6258', '#d9a878'] },
    music: {},
  },
  ice: {
    id: 'ice',
    scenery: [
      sky(['#050f26', '#a8dcf6'], ['#082440', '#d2f0fa'], ['#06182e', '#f0fbff']),
      glow(0.25, 0.24, 0.7, ['#20c8a038', '#c8ffe4'], 2.4),
      lines(7, [0.14, 0.34], 0.05, 0.04, ['#38e0b80b', '#ffffff48']),
      ...starfield(['#c8ecff60', '#ffffff']),
      glow(0.78, 0.66, 1.6, ['#2878c850', '#ffffff']),
      disc(0.78, 0.66, 0.86, ['#1c4472', '#e6f4ff'], {
        shade: ['#050c20', '#aed0f6'],
        ring: ['#5890c030', '#ffffffb0'],
      }),
      disc(0.16, 0.45, 0.09, ['#2c4868', '#ffffff'], { shade: ['#08162c', '#bcdcf4'] }),
    ],
    palette: { steel: ['#3f86b4', '#86ccf2'] },
    music: {
      tempo: 0.94,
      chords: [0, 0, 3, 3, -4, -4, -2, -2],
      wave: 'triangle',
      melody: '19 . . 15 . . 12 . 14 . . . . . . . 15 . . 12 . . 10 . 7 . . . . . 10 .',
    },
  },
  forge: {
    id: 'forge',
    scenery: [
      sky(['#12060e', '#ffd6cc'], ['#2a0c14', '#ffe6c4'], ['#48160e', '#ffd89c']),
      ...starfield(['#ffc8a048', '#fffbe8']),
      rays(0.3, 0.8, 3, 22, ['#ff602018', '#fffbe0b0']),
      glow(0.3, 0.8, 1.9, ['#b03c0c70', '#fff8c8']),
      disc(0.3, 0.8, 0.9, ['#7c2c0c', '#fffdea'], { shade: ['#58120c', '#ffe890'] }),
      figure(GANTRY, 0.72, 0.26, 0.95, ['#4a1c1c', '#f6c4ac'], { angle: 0.5, stroke: 1.1 }),
      figure(GANTRY, 0.12, 0.42, 0.45, ['#441818', '#f8caa8'], { angle: -0.9, stroke: 1.4 }),
      ridge('towers', 0.84, 0.22, 0.09, ['#1a080c', '#f5c49c']),
    ],
    palette: { steel: ['#40282c', '#8c6a62'] },
    music: {
      tempo: 1.08,
      chords: [0, 0, 1, 0, -2, -2, -4, -5],
      wave: 'square',
      melody: '0 . 0 . 3 . 0 . 5 . 3 . 0 . -2 . 0 . 0 . 3 . 0 . 7 . 8 . 7 . . .',
    },
  },
  rift: {
    id: 'rift',
    scenery: [
      sky(['#0a0520', '#dcd0fc'], ['#200c44', '#f8dcf4'], ['#0a0a2a', '#cce4fc']),
      glow(0.55, 0.42, 1.7, ['#7828b060', '#ffffff']),
      glow(0.1, 0.75, 1.1, ['#1858a850', '#c8f8f0']),
      ...starfield(['#e8d0ff58', '#ffffff']),
      figure(SPIRAL, 0.55, 0.42, 1.9, ['#9048e014', '#dcc0fa50'], { stroke: 7 }),
      figure(SPIRAL, 0.55, 0.42, 1.9, ['#c080ff12', '#ffffff90'], { stroke: 2 }),
      scatter(SHARD, 14, [0.02, 0.05], ANYWHERE, ['#08041c80', '#d4c4f6'], { tilt: 1 }),
      ridge('spikes', 0.84, 0.26, 0.1, ['#1c1044', '#d2c6f8'], { foot: ['#08061a', '#e8e0fc'] }),
    ],
    palette: { steel: ['#6a48b8', '#b898f0'] },
    music: {
      tempo: 1.14,
      chords: [0, -4, -7, -5],
      melody: '12 . 15 . 19 . 15 . 20 . . 19 . . 15 . 17 . 14 . 11 . 14 . 12 . . . . . . .',
    },
  },
};
