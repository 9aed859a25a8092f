// The worlds of sets 1 to 6. Every tint is [dark theme, light theme].
import type { Place } from '../../../contract/world';
import {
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
import { BIRD } from '../../../engine/render/scenery/shapes';
import * as art from './world-art';

export const EARLY_PLACES = {
  dawn: {
    music: {},
    scenery: [
      sky(['#113', '#acf'], ['#315', '#dbe'], ['#516', '#fcc'], ['#715', '#fda'], ['#715', '#fda']),
      stars(50, 0.45),
      rays(0.62, 0.68, 2.6, 18, ['#b145', '#fff8']),
      disc(0.62, 0.68, 0.36, ['#a13', '#fec'], { rim: ['#fc7c', '#fff'] }),
      ridge('peaks', 0.73, 0.24, 0.4, ['#425', '#dad'], { foot: ['#314', '#ecd'] }),
      ridge('peaks', 0.8, 0.14, 0.34, ['#314', '#cad'], { foot: ['#213', '#dbe'] }),
      ridge('hills', 0.89, 0.07, 0.7, ['#112', '#bae']),
    ],
  },
  shore: {
    music: {
      tempo: 0.94,
      chords: [0, -7, 0, -5, -3, -7, -5, 0],
      wave: 'triangle',
      melody:
        '7 . . . 9 . 7 . . . 4 . . . . .  9 . . . 12 . 9 . . . 7 . . . . .  4 . 7 . . . 4 . 2 . . . 0 . . .  2 . . . 4 . 7 . . . . . . . . .',
    },
    scenery: [
      sky(['#013', '#6ce'], ['#035', '#9df'], ['#156', '#efe'], ['#156', '#efe']),
      stars(40, 0.4),
      glow(0.3, 0.6, 0.8, ['#166', '#ffd'], 1.6),
      clouds(4, [0.25, 0.42], [0.3, 0.52], ['#145', '#fffd']),
      scatter(BIRD, 4, [0.03, 0.05], [0.42, 0.55], ['#012', '#58a'], {
        stroke: 7,
        across: [0.1, 0.6],
        tilt: 0.3,
      }),
      figure(art.SAILBOAT, 0.3, 0.585, 0.12, ['#012', '#fff']),
      ridge('waves', 0.62, 0.012, 0.08, ['#045', '#5cd'], { foot: ['#024', '#8ed'] }),
      ridge('waves', 0.69, 0.025, 0.14, ['#034', '#6dd'], { foot: ['#055', '#cfe'] }),
      lines(6, [0.63, 0.8], 0.004, 0.003, ['#6dd3', '#fffa']),
      figure(art.PALM, 0.86, 0.74, 0.52, ['#012', '#6c8']),
      ridge('hills', 0.85, 0.08, 1.2, ['#233', '#fea'], { foot: ['#112', '#fc8'] }),
    ],
  },
  city: {
    music: {
      tempo: 1.08,
      chords: [0, 0, -5, -5, -3, -3, -7, -5],
      wave: 'saw',
      melody:
        '12 . 12 . 16 . 12 . . . 7 . 9 . . .  12 . 12 . 16 . 19 . . . 16 . 14 . . .  14 . 14 . 19 . 14 . . . 7 . 9 . . .  7 . 9 . 12 . 14 . 16 . . . . . . .',
    },
    scenery: [
      sky(['#002', '#fac'], ['#115', '#fcb'], ['#229', '#ccf'], ['#429', '#bcf']),
      stars(30, 0.5),
      glow(0.24, 0.46, 0.6, ['#a276', '#f9c8']),
      glow(0.78, 0.53, 0.5, ['#1895', '#fd79']),
      figure(art.FIREWORK, 0.24, 0.46, 0.42, ['#f7a7', '#f7b'], { stroke: 1.2 }),
      figure(art.FIREWORK, 0.78, 0.53, 0.3, ['#6df5', '#e92'], { angle: 0.3, stroke: 1.5 }),
      scatter(art.FIREWORK, 4, [0.12, 0.24], [0.12, 0.4], ['#fc65', '#a8f'], {
        stroke: 2,
        tilt: 1,
      }),
      ridge('towers', 0.78, 0.34, 0.09, ['#125', '#abe']),
      ridge('towers', 0.82, 0.26, 0.13, ['#112', '#aae']),
      scatter(art.WINDOW, 70, [0.008, 0.011], [0.78, 0.98], ['#fc69', '#ffd']),
    ],
  },
  furnace: {
    music: {
      tempo: 0.9,
      chords: [-3, -3, -3, -5, -3, -3, -7, -8],
      wave: 'saw',
      melody:
        '-3 . . -3 . . 0 . -3 . . . . . . .  -3 . . -3 . . 2 . 0 . . . . . . .  4 . . 4 . . 2 . 0 . . -3 . . . .  -5 . . -5 . . -3 . . . . . . . . .',
    },
    scenery: [
      sky(['#200', '#f98'], ['#400', '#fa7'], ['#710', '#fc6'], ['#a20', '#fd8']),
      figure(art.GEAR, 0.02, 0.46, 0.62, ['#0005', '#f868'], { angle: 0.2 }),
      figure(art.GEAR, 0.98, 0.24, 0.8, ['#4228', '#fda8']),
      figure(art.GEAR, 0.84, 0.58, 0.36, ['#0004', '#f95a'], { angle: 0.5 }),
      glow(0.5, 0.8, 0.7, ['#930', '#fea'], 2),
      dots(45, [0.004, 0.008], [0.3, 0.8], ['#f837', '#ffd']),
      ridge('towers', 0.82, 0.36, 0.06, ['#4108', '#f95b']),
      ridge('towers', 0.84, 0.16, 0.16, ['#100', '#e96']),
    ],
  },
  castle: {
    music: {
      tempo: 0.86,
      chords: [-3, -5, -7, -5, -3, 0, -5, -3],
      wave: 'triangle',
      melody:
        '9 . . . 12 . 14 . 16 . . . 14 . 12 .  14 . . . 11 . 7 . . . . . . . . .  9 . . . 12 . 9 . 5 . . . 9 . 12 .  11 . . . 7 . 11 . 9 . . . . . . .',
    },
    scenery: [
      sky(['#012', '#8be'], ['#124', '#acf'], ['#236', '#ded'], ['#236', '#ded']),
      stars(35, 0.4),
      glow(0.42, 0.55, 1.2, ['#346', '#fff']),
      disc(0.42, 0.55, 0.52, ['#457', '#ffe'], {
        shade: ['#457', '#fec'],
        rim: ['#cdf7', '#fff'],
      }),
      clouds(3, [0.3, 0.5], [0.25, 0.5], ['#122a', '#fffc']),
      scatter(art.BAT, 5, [0.03, 0.06], [0.42, 0.56], ['#011', '#abc'], {
        across: [0.5, 0.95],
        tilt: 0.5,
      }),
      ridge('hills', 0.76, 0.1, 0.7, ['#223', '#9d8']),
      figure(art.CASTLE, 0.56, 0.68, 0.66, ['#111', '#aad']),
      ridge('spikes', 0.83, 0.1, 0.05, ['#011', '#8c8']),
    ],
  },
  desert: {
    music: {
      tempo: 0.92,
      chords: [-8, -7, -8, -10, -8, -7, -5, -8],
      wave: 'square',
      melody:
        '4 . 5 . 4 . . . 7 . 5 . 4 . . .  5 . . . 9 . 7 . 5 . . . . . . .  4 . 5 . 7 . . . 11 . 12 . 11 . . .  7 . 5 . 2 . . . 4 . . . . . . .',
    },
    scenery: [
      sky(['#110', '#fd7'], ['#320', '#fe9'], ['#640', '#ffd'], ['#640', '#ffd']),
      stars(25, 0.35),
      rays(0.7, 0.48, 1.5, 28, ['#8508', '#fffd']),
      glow(0.7, 0.48, 0.75, ['#750', '#fff']),
      disc(0.7, 0.48, 0.32, ['#100', '#fb4'], { rim: ['#fd89', '#fff'] }),
      figure(art.PYRAMID, 0.28, 0.68, 0.5, ['#420', '#fc8']),
      figure(art.PYRAMID_SHADE, 0.28, 0.68, 0.5, ['#210', '#ea6']),
      figure(art.PYRAMID, 0.56, 0.71, 0.24, ['#320', '#eb7']),
      ridge('hills', 0.75, 0.07, 0.9, ['#430', '#fd9'], { foot: ['#210', '#eb6'] }),
      ridge('hills', 0.85, 0.1, 1.1, ['#210', '#eb6'], { foot: ['#110', '#fc8'] }),
    ],
  },
} satisfies Record<string, Place>;
