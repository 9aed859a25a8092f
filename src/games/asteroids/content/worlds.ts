// A world for each sector, and plain stars for Classic. `steel` is the body colour of its rocks.
import type { World } from '../../../contract/world';
import type { Layer, Tint } from '../../../engine/render/scenery/layers';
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
function stars(tint: Tint): Layer[] {
  return [
    { kind: 'dots', count: 130, size: [0.002, 0.0045], tint },
    { kind: 'scatter', count: 7, size: [0.014, 0.026], path: SPARKLE, tint },
  ];
}

export const STARS: World = {
  id: 'stars',
  scenery: [
    {
      kind: 'sky',
      tints: [
        ['#070a18', '#c4e0fa'],
        ['#0d1228', '#eaf2fb'],
        ['#0a0c16', '#fdf0dc'],
      ],
    },
    { kind: 'glow', x: 0.3, y: 0.55, size: 1.4, tint: ['#7bf1a814', '#ffffff90'] },
    { kind: 'glow', x: 0.9, y: 0.15, size: 1.2, tint: ['#a293fe22', '#e4d6ffc0'] },
    ...stars(['#c8d0f070', '#ffffff']),
  ],
  music: {},
};

export const SECTOR_WORLDS: Record<SectorId, World> = {
  belt: {
    id: 'belt',
    scenery: [
      {
        kind: 'sky',
        tints: [
          ['#080d26', '#b4dcfa'],
          ['#141a44', '#d8ecf8'],
          ['#35204a', '#ffeccb'],
          ['#4d2a36', '#ffd9ae'],
        ],
      },
      { kind: 'glow', x: 0.08, y: 0.72, size: 1.7, tint: ['#c8642c48', '#fff6c8'] },
      { kind: 'rays', x: 0.08, y: 0.72, size: 2.4, count: 14, tint: ['#ffb0600e', '#ffffff90'] },
      ...stars(['#d8d8ff60', '#ffffffd0']),
      {
        kind: 'disc',
        x: 0.86,
        y: 0.27,
        size: 0.46,
        tint: ['#5c3c48', '#ffe2bc'],
        shade: ['#10122e', '#f5c4a6'],
      },
      {
        kind: 'figure',
        x: 0.86,
        y: 0.27,
        size: 0.46,
        path: CRATERS,
        tint: ['#10122e50', '#f0bc9c70'],
      },
      {
        kind: 'scatter',
        count: 46,
        size: [0.006, 0.022],
        band: [0.5, 0.66],
        path: ROCK,
        tilt: 3,
        tint: ['#0c0c2470', '#ecc9a4'],
      },
      {
        kind: 'ridge',
        shape: 'peaks',
        y: 0.8,
        height: 0.13,
        step: 0.3,
        tint: ['#2a1a36', '#f4cca6'],
        foot: ['#120e22', '#f9dfc2'],
      },
    ],
    palette: { steel: ['#7a6258', '#d9a878'] },
    music: {},
  },
  ice: {
    id: 'ice',
    scenery: [
      {
        kind: 'sky',
        tints: [
          ['#050f26', '#a8dcf6'],
          ['#082440', '#d2f0fa'],
          ['#06182e', '#f0fbff'],
        ],
      },
      { kind: 'glow', x: 0.25, y: 0.24, size: 0.7, stretch: 2.4, tint: ['#20c8a038', '#c8ffe4'] },
      {
        kind: 'lines',
        count: 7,
        band: [0.14, 0.34],
        ripple: 0.05,
        width: 0.04,
        tint: ['#38e0b80b', '#ffffff48'],
      },
      ...stars(['#c8ecff60', '#ffffff']),
      { kind: 'glow', x: 0.78, y: 0.66, size: 1.6, tint: ['#2878c850', '#ffffff'] },
      {
        kind: 'disc',
        x: 0.78,
        y: 0.66,
        size: 0.86,
        tint: ['#1c4472', '#e6f4ff'],
        shade: ['#050c20', '#aed0f6'],
        ring: ['#5890c030', '#ffffffb0'],
      },
      {
        kind: 'disc',
        x: 0.16,
        y: 0.45,
        size: 0.09,
        tint: ['#2c4868', '#ffffff'],
        shade: ['#08162c', '#bcdcf4'],
      },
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
      {
        kind: 'sky',
        tints: [
          ['#12060e', '#ffd6cc'],
          ['#2a0c14', '#ffe6c4'],
          ['#48160e', '#ffd89c'],
        ],
      },
      ...stars(['#ffc8a048', '#fffbe8']),
      { kind: 'rays', x: 0.3, y: 0.8, size: 3, count: 22, tint: ['#ff602018', '#fffbe0b0'] },
      { kind: 'glow', x: 0.3, y: 0.8, size: 1.9, tint: ['#b03c0c70', '#fff8c8'] },
      {
        kind: 'disc',
        x: 0.3,
        y: 0.8,
        size: 0.9,
        tint: ['#7c2c0c', '#fffdea'],
        shade: ['#58120c', '#ffe890'],
      },
      {
        kind: 'figure',
        x: 0.72,
        y: 0.26,
        size: 0.95,
        angle: 0.5,
        path: GANTRY,
        stroke: 1.1,
        tint: ['#4a1c1c', '#f6c4ac'],
      },
      {
        kind: 'figure',
        x: 0.12,
        y: 0.42,
        size: 0.45,
        angle: -0.9,
        path: GANTRY,
        stroke: 1.4,
        tint: ['#441818', '#f8caa8'],
      },
      {
        kind: 'ridge',
        shape: 'towers',
        y: 0.84,
        height: 0.22,
        step: 0.09,
        tint: ['#1a080c', '#f5c49c'],
      },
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
      {
        kind: 'sky',
        tints: [
          ['#0a0520', '#dcd0fc'],
          ['#200c44', '#f8dcf4'],
          ['#0a0a2a', '#cce4fc'],
        ],
      },
      { kind: 'glow', x: 0.55, y: 0.42, size: 1.7, tint: ['#7828b060', '#ffffff'] },
      { kind: 'glow', x: 0.1, y: 0.75, size: 1.1, tint: ['#1858a850', '#c8f8f0'] },
      ...stars(['#e8d0ff58', '#ffffff']),
      {
        kind: 'figure',
        x: 0.55,
        y: 0.42,
        size: 1.9,
        path: SPIRAL,
        stroke: 7,
        tint: ['#9048e014', '#dcc0fa50'],
      },
      {
        kind: 'figure',
        x: 0.55,
        y: 0.42,
        size: 1.9,
        path: SPIRAL,
        stroke: 2,
        tint: ['#c080ff12', '#ffffff90'],
      },
      {
        kind: 'scatter',
        count: 14,
        size: [0.02, 0.05],
        path: SHARD,
        tilt: 1,
        tint: ['#08041c80', '#d4c4f6'],
      },
      {
        kind: 'ridge',
        shape: 'spikes',
        y: 0.84,
        height: 0.26,
        step: 0.1,
        tint: ['#1c1044', '#d2c6f8'],
        foot: ['#08061a', '#e8e0fc'],
      },
    ],
    palette: { steel: ['#6a48b8', '#b898f0'] },
    music: {
      tempo: 1.14,
      chords: [0, -4, -7, -5],
      melody: '12 . 15 . 19 . 15 . 20 . . 19 . . 15 . 17 . 14 . 11 . 14 . 12 . . . . . . .',
    },
  },
};
