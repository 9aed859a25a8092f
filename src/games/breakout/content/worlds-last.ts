// The worlds of sets 10 to 12.
import * as art from './world-art';
import { sky, type Place } from './world-parts';

export const LAST_PLACES = {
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
      { kind: 'rays', x: 0.5, y: 0.76, size: 3.6, count: 16, tint: ['#b0108050', '#ffffffa0'] },
      {
        kind: 'figure',
        path: art.FERRIS_WHEEL,
        x: 0.68,
        y: 0.6,
        size: 0.74,
        stroke: 0.7,
        tint: ['#1a0224', '#e080c8'],
      },
      { kind: 'figure', path: art.TENT, x: 0.2, y: 0.71, size: 0.38, tint: ['#24032c', '#ff9cb8'] },
      {
        kind: 'dots',
        count: 30,
        size: [0.006, 0.01],
        band: [0.1, 0.6],
        tint: ['#60e8ff50', '#50c8f0'],
      },
      {
        kind: 'ridge',
        shape: 'hills',
        y: 0.76,
        height: 0,
        step: 1,
        tint: ['#14021e', '#b8ecf4'],
        foot: ['#26043c', '#dcf8fc'],
      },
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
      { kind: 'rays', x: 0.35, y: -0.1, size: 3.4, count: 36, tint: ['#0a608c60', '#ffffff90'] },
      {
        kind: 'figure',
        path: art.WHALE,
        x: 0.56,
        y: 0.56,
        size: 0.78,
        angle: -0.12,
        tint: ['#0a3058', '#8cb0ec'],
      },
      {
        kind: 'scatter',
        path: art.FISH,
        count: 11,
        size: [0.025, 0.045],
        band: [0.64, 0.72],
        across: [0.08, 0.5],
        tilt: 0.2,
        tint: ['#14507c', '#e8fcff'],
      },
      {
        kind: 'scatter',
        path: art.CIRCLE,
        stroke: 9,
        count: 22,
        size: [0.01, 0.03],
        tint: ['#70d0ff38', '#ffffffc0'],
      },
      {
        kind: 'scatter',
        path: art.KELP,
        stroke: 3.5,
        count: 10,
        size: [0.25, 0.5],
        band: [0.82, 0.9],
        tint: ['#04383c', '#58c8a8'],
      },
      {
        kind: 'ridge',
        shape: 'hills',
        y: 0.95,
        height: 0.1,
        step: 0.35,
        tint: ['#021420', '#a8d8e0'],
      },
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
      sky(['#020208', '#d8ccff'], ['#08061c', '#ece4ff'], ['#04030e', '#fbf4ff']),
      { kind: 'glow', x: 0.15, y: 0.3, size: 1.3, tint: ['#3c148070', '#ffd0f0c0'] },
      { kind: 'dots', count: 130, size: [0.002, 0.007], tint: ['#ffffffa0', '#9078e0'] },
      {
        kind: 'scatter',
        path: art.COMET,
        stroke: 1.5,
        count: 3,
        size: [0.12, 0.22],
        band: [0.15, 0.55],
        tint: ['#c0b0ff50', '#ffffff'],
      },
      { kind: 'glow', x: 0.72, y: 0.68, size: 1.1, tint: ['#5028b080', '#ffffff'] },
      {
        kind: 'disc',
        x: 0.72,
        y: 0.68,
        size: 0.66,
        tint: ['#6038b8', '#ffe4c8'],
        shade: ['#0c0624', '#c0a4f0'],
        ring: ['#6c48a890', '#ffffffc0'],
      },
      {
        kind: 'disc',
        x: 0.16,
        y: 0.54,
        size: 0.11,
        tint: ['#50546c', '#ffffff'],
        shade: ['#101020', '#b8b0e0'],
      },
    ],
  },
} satisfies Record<string, Place>;
