// One world for each court. Every tint is [dark theme, light theme].
import { createWorlds, type Place } from '../../../contract/world';
import {
  ANYWHERE,
  clouds,
  disc,
  figure,
  glow,
  lines,
  rays,
  ridge,
  scatter,
  sky,
  stars,
} from '../../../engine/render/scenery/layers';
import { BIRD, FISH, SNOWFLAKE, STAR, TENT } from '../../../engine/render/scenery/shapes';
import type { CourtId } from './courts';
import * as art from './world-art';

const CLOUDS = clouds(4, [0.22, 0.4], [0.15, 0.5], ['#ffffff10', '#ffffffb0']);

const PLACES: Record<CourtId, Place> = {
  plain: {
    music: {},
    scenery: [
      {
        kind: 'sky',
        followsLongSide: true,
        tints: [
          ['#54260f', '#ffcf94'],
          ['#1f1238', '#f6e6ee'],
          ['#0f1540', '#e0ecff'],
          ['#083a5c', '#96d8f7'],
        ],
      },
      { kind: 'grid', step: 0.125, tint: ['#ffffff0e', '#ffffff90'] },
      glow(0.5, 0.5, 1.2, ['#6a3fd030', '#ffffff90']),
    ],
  },
  rings: {
    music: { tempo: 0.94, wave: 'triangle', chords: [3, -2, 0, -4, 3, -2, -4, -2] },
    scenery: [
      sky(
        ['#141a4a', '#8fd0ff'],
        ['#3a2a68', '#c8ecff'],
        ['#7a3a4c', '#fff3c4'],
        ['#7a3a4c', '#fff3c4'],
      ),
      stars(44, 0.6),
      CLOUDS,
      scatter(art.BALLOON, 3, [0.12, 0.22], [0.22, 0.42], ['#8a3c6090', '#ffb0a0']),
      ridge('hills', 0.72, 0.12, 0.9, ['#1c4450', '#b4e6a0']),
      ridge('hills', 0.82, 0.11, 0.7, ['#12383c', '#94d884']),
      scatter(art.FLOWER, 14, [0.025, 0.05], [0.83, 0.99], ['#2f6058', '#fffbe0'], { tilt: 1 }),
    ],
  },
  ramparts: {
    music: { tempo: 0.88, wave: 'square', chords: [0, 0, -2, -2, -4, -4, -5, -5] },
    scenery: [
      sky(['#0c1230', '#a8c4f0'], ['#22305c', '#dfe4f7'], ['#45406c', '#ffe6cf']),
      stars(44, 0.6),
      disc(0.74, 0.3, 0.3, ['#485488', '#fffbe6'], { shade: ['#2c3868', '#fff0c0'] }),
      ridge('peaks', 0.68, 0.2, 0.5, ['#272c54', '#c4c8e6']),
      figure(art.KEEP, 0.2, 0.66, 0.55, ['#181c3c', '#b4b2d2']),
      figure(art.KEEP, 0.82, 0.71, 0.4, ['#181c3c', '#b4b2d2']),
      ridge('towers', 0.79, 0.04, 0.07, ['#12152e', '#c9bfc6']),
      lines(6, [0.8, 1], 0, 0.004, ['#2a2f55', '#b3a8b4']),
    ],
  },
  ice: {
    music: { tempo: 1.12, wave: 'sine', chords: [0, 3, -2, 5, 0, 3, -4, -5] },
    scenery: [
      sky(['#06142e', '#9fd4f7'], ['#0a3450', '#e2f6ff'], ['#123a62', '#c2e6fa']),
      stars(44, 0.6),
      glow(0.3, 0.24, 0.5, ['#18c8904c', '#ffffffa0'], 3),
      glow(0.75, 0.33, 0.36, ['#8a50e04c', '#ffd8f0a0'], 3),
      ridge('peaks', 0.47, 0.2, 0.36, ['#1f4670', '#f7fcff']),
      scatter(art.PINE, 11, [0.08, 0.14], [0.455, 0.475], ['#0a2440', '#94c8cc']),
      ridge('hills', 0.5, 0.015, 0.6, ['#1a4a74', '#c8ecfc'], { foot: ['#0a2244', '#9fd4f2'] }),
      lines(7, [0.55, 1], 0.04, 0.003, ['#ffffff14', '#ffffffa0']),
      scatter(SNOWFLAKE, 9, [0.05, 0.1], ANYWHERE, ['#ffffff16', '#ffffffc0'], {
        stroke: 5,
        tilt: 1,
      }),
    ],
  },
  bumpers: {
    music: {
      tempo: 0.96,
      wave: 'triangle',
      chords: [0, 5, 0, 7, 0, 5, -2, -5],
      melody: '12 . 10 7 . . 3 . 5 . . 7 . . . .  12 . 15 12 . . 10 . 7 . . 3 . 0 . .',
    },
    scenery: [
      sky(['#04221e', '#8fd8b0'], ['#08402f', '#b8eec8'], ['#04221e', '#86d2b0']),
      rays(0.5, 0.5, 2.6, 20, ['#20a0702c', '#ffffff70']),
      scatter(art.SPADE, 5, [0.12, 0.24], [0.1, 0.95], ['#021a1690', '#70c49c'], { tilt: 0.6 }),
      scatter(art.DIAMOND, 6, [0.1, 0.2], [0.1, 0.95], ['#6a243890', '#ffd0c8'], { tilt: 0.6 }),
      glow(0.5, 0.5, 1, ['#c8a03020', '#fffbd080']),
    ],
  },
  whirl: {
    music: {
      tempo: 1.04,
      wave: 'sine',
      melody: '0 3 7 12 15 12 7 3 0 3 7 12 . . . .  -2 2 5 10 14 10 5 2 -4 0 3 8 . . . .',
    },
    scenery: [
      sky(['#123a6c', '#9cecec'], ['#1c1c60', '#a8d4fa'], ['#1c0c3c', '#c4b8f7']),
      rays(0.3, -0.05, 3, 26, ['#40b0e034', '#ffffff90']),
      figure(art.SPIRAL, 0.5, 0.52, 1.7, ['#7a60f018', '#ffffff48'], { stroke: 3 }),
      scatter(FISH, 8, [0.06, 0.12], [0.2, 0.8], ['#34489c', '#84bce8'], { tilt: 0.3 }),
      ridge('spikes', 0.95, 0.3, 0.07, ['#34206c', '#b0a8ec']),
      ridge('hills', 0.96, 0.1, 0.4, ['#140830', '#f7e2c0']),
    ],
  },
  wind: {
    music: {
      wave: 'saw',
      chords: [0, 0, 3, 5, 0, 0, -2, -5],
      melody: '7 12 7 12 7 . . . 3 . 5 . 0 . . .  7 12 7 12 7 . . . 3 . 5 . 10 . . .',
    },
    scenery: [
      sky(
        ['#24103c', '#9fd0f0'],
        ['#5c1c40', '#ffe0b8'],
        ['#701c30', '#ffd08c'],
        ['#701c30', '#ffd08c'],
      ),
      disc(0.34, 0.62, 0.5, ['#b01020', '#fff6cc'], { rim: ['#ffc870c0', '#ffffff'] }),
      scatter(BIRD, 4, [0.05, 0.09], [0.2, 0.4], ['#1c0a28', '#a8a4b8'], { stroke: 8, tilt: 0.4 }),
      ridge('towers', 0.7, 0.2, 0.3, ['#541c2c', '#f2b088']),
      ridge('hills', 0.79, 0.08, 0.9, ['#381226', '#f7cc90']),
      scatter(art.CACTUS, 3, [0.16, 0.26], [0.76, 0.84], ['#1c0a1c', '#9cc088']),
    ],
  },
  gate: {
    music: {
      tempo: 1.06,
      wave: 'square',
      chords: [0, 0, -4, -5, 0, 0, 3, -5],
      melody: '0 . 0 3 7 . 7 . 8 . 7 5 7 . . .  12 . 7 . 8 . 5 . 3 . 2 . 0 . . .',
    },
    scenery: [
      sky(
        ['#180a28', '#b4c8ec'],
        ['#54142c', '#ffd4cc'],
        ['#80281c', '#ffe8b8'],
        ['#80281c', '#ffe8b8'],
      ),
      CLOUDS,
      glow(0.7, 0.62, 1, ['#c0500848', '#ffffffb0']),
      figure(art.SHIP, 0.7, 0.59, 0.42, ['#200a1c', '#c4a8b0']),
      figure(art.SHIP, 0.16, 0.63, 0.2, ['#380f24', '#d4b8bc']),
      ridge('waves', 0.67, 0.035, 0.16, ['#2c1438', '#a4d8e4']),
      ridge('waves', 0.76, 0.05, 0.22, ['#1c1030', '#8cccdf']),
      ridge('waves', 0.87, 0.06, 0.3, ['#100a24', '#7cc0dc']),
    ],
  },
  portals: {
    music: {
      tempo: 1.08,
      wave: 'triangle',
      melody: '12 . 11 . 10 9 10 . 8 . 7 . 6 . 7 .  5 . 4 . 3 2 3 . 7 . -1 . 0 . . .',
    },
    scenery: [
      sky(['#1c0838', '#e0c4fa'], ['#440f58', '#ffd4ec'], ['#28104c', '#fff0c8']),
      rays(0.5, 0.72, 3.6, 16, ['#d030a03c', '#ffffffa0']),
      scatter(STAR, 9, [0.05, 0.11], [0.18, 0.62], ['#703088', '#fff6c0'], { tilt: 1 }),
      ridge('spikes', 0.14, 0.09, 0.11, ['#6c1450', '#ffb0c8'], { hangs: true }),
      figure(TENT, 0.5, 0.73, 0.56, ['#180630', '#eeb0d8']),
      figure(TENT, 0.1, 0.79, 0.3, ['#20083c', '#c8b8f4']),
      figure(TENT, 0.9, 0.79, 0.3, ['#20083c', '#c8b8f4']),
      ridge('hills', 0.85, 0.02, 0.8, ['#120424', '#f7d0b0']),
    ],
  },
  rails: {
    music: { tempo: 1.14, wave: 'saw', chords: [0, -4, -2, 0, 0, -4, 5, 7] },
    scenery: [
      sky(['#0c0820', '#ffd884'], ['#38200c', '#fff4d0'], ['#160c24', '#ffcc9c']),
      rays(0.5, 0.4, 3, 24, ['#e0a02040', '#ffffffb0']),
      figure(art.TROPHY, 0.5, 0.4, 0.7, ['#6c481090', '#f7cc68']),
      scatter(art.DIAMOND, 26, [0.012, 0.026], [0.08, 0.7], ['#a0702890', '#f0a8a0'], { tilt: 2 }),
      ridge('hills', 0.74, 0.045, 0.06, ['#2c1830', '#f2bc98']),
      ridge('hills', 0.8, 0.055, 0.08, ['#1c1028', '#e8b09c']),
      ridge('hills', 0.87, 0.065, 0.1, ['#100a1c', '#dca8a4']),
    ],
  },
};

export const WORLDS = createWorlds(PLACES);
