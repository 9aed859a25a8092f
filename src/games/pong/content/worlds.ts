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

const CLOUDS = clouds(4, [0.22, 0.4], [0.15, 0.5], ['#fff1', '#fffa']);

const PLACES: Record<CourtId, Place> = {
  plain: {
    music: {},
    scenery: [
      {
        kind: 'sky',
        followsLongSide: true,
        tints: [
          ['#521', '#fc9'],
          ['#213', '#fde'],
          ['#114', '#def'],
          ['#035', '#9df'],
        ],
      },
      { kind: 'grid', step: 0.125, tint: ['#fff1', '#fff8'] },
      glow(0.5, 0.5, 1.2, ['#64c3', '#fff8']),
    ],
  },
  rings: {
    music: { tempo: 0.94, wave: 'triangle', chords: [3, -2, 0, -4, 3, -2, -4, -2] },
    scenery: [
      sky(['#124', '#8cf'], ['#326', '#cef'], ['#734', '#fec'], ['#734', '#fec']),
      stars(44, 0.6),
      CLOUDS,
      scatter(art.BALLOON, 3, [0.12, 0.22], [0.22, 0.42], ['#8468', '#fa9']),
      ridge('hills', 0.72, 0.12, 0.9, ['#245', '#be9']),
      ridge('hills', 0.82, 0.11, 0.7, ['#134', '#9d8']),
      scatter(art.FLOWER, 14, [0.025, 0.05], [0.83, 0.99], ['#365', '#ffd'], { tilt: 1 }),
    ],
  },
  ramparts: {
    music: { tempo: 0.88, wave: 'square', chords: [0, 0, -2, -2, -4, -4, -5, -5] },
    scenery: [
      sky(['#113', '#8bf'], ['#236', '#bdf'], ['#446', '#fec']),
      stars(44, 0.6),
      disc(0.74, 0.3, 0.3, ['#458', '#ffe'], { shade: ['#336', '#feb'] }),
      ridge('peaks', 0.68, 0.2, 0.5, ['#235', '#cce']),
      figure(art.KEEP, 0.2, 0.66, 0.55, ['#124', '#bac']),
      figure(art.KEEP, 0.82, 0.71, 0.4, ['#124', '#bac']),
      ridge('towers', 0.79, 0.04, 0.07, ['#113', '#cbc']),
      lines(6, [0.8, 1], 0, 0.004, ['#235', '#bab']),
    ],
  },
  ice: {
    music: { tempo: 1.12, wave: 'sine', chords: [0, 3, -2, 5, 0, 3, -4, -5] },
    scenery: [
      sky(['#013', '#9cf'], ['#135', '#def'], ['#136', '#bef']),
      stars(44, 0.6),
      glow(0.3, 0.24, 0.5, ['#1c84', '#fff9'], 3),
      glow(0.75, 0.33, 0.36, ['#85d4', '#fde9'], 3),
      ridge('peaks', 0.47, 0.2, 0.36, ['#247', '#fff']),
      scatter(art.PINE, 11, [0.08, 0.14], [0.455, 0.475], ['#124', '#9cc']),
      ridge('hills', 0.5, 0.015, 0.6, ['#247', '#cef'], { foot: ['#124', '#9ce'] }),
      lines(7, [0.55, 1], 0.04, 0.003, ['#fff1', '#fff9']),
      scatter(SNOWFLAKE, 9, [0.05, 0.1], ANYWHERE, ['#fff1', '#fffb'], {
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
      sky(['#022', '#8da'], ['#043', '#bec'], ['#022', '#8ca']),
      rays(0.5, 0.5, 2.6, 20, ['#2973', '#fff7']),
      scatter(art.SPADE, 5, [0.12, 0.24], [0.1, 0.95], ['#0218', '#7c9'], { tilt: 0.6 }),
      scatter(art.DIAMOND, 6, [0.1, 0.2], [0.1, 0.95], ['#6238', '#fcc'], { tilt: 0.6 }),
      glow(0.5, 0.5, 1, ['#c932', '#ffc8']),
    ],
  },
  whirl: {
    music: {
      tempo: 1.04,
      wave: 'sine',
      melody: '0 3 7 12 15 12 7 3 0 3 7 12 . . . .  -2 2 5 10 14 10 5 2 -4 0 3 8 . . . .',
    },
    scenery: [
      sky(['#136', '#9ee'], ['#226', '#acf'], ['#214', '#cbf']),
      rays(0.3, -0.05, 3, 26, ['#4ad3', '#fff8']),
      figure(art.SPIRAL, 0.5, 0.52, 1.7, ['#76e1', '#fff4'], { stroke: 3 }),
      scatter(FISH, 8, [0.06, 0.12], [0.2, 0.8], ['#349', '#8be'], { tilt: 0.3 }),
      ridge('spikes', 0.95, 0.3, 0.07, ['#326', '#aae']),
      ridge('hills', 0.96, 0.1, 0.4, ['#103', '#fdb']),
    ],
  },
  wind: {
    music: {
      wave: 'saw',
      chords: [0, 0, 3, 5, 0, 0, -2, -5],
      melody: '7 12 7 12 7 . . . 3 . 5 . 0 . . .  7 12 7 12 7 . . . 3 . 5 . 10 . . .',
    },
    scenery: [
      sky(['#214', '#9ce'], ['#524', '#fdb'], ['#723', '#fc8'], ['#723', '#fc8']),
      disc(0.34, 0.62, 0.5, ['#a12', '#fec'], { rim: ['#fc7b', '#fff'] }),
      scatter(BIRD, 4, [0.05, 0.09], [0.2, 0.4], ['#212', '#aab'], { stroke: 8, tilt: 0.4 }),
      ridge('towers', 0.7, 0.2, 0.3, ['#413', '#f97']),
      ridge('hills', 0.79, 0.08, 0.9, ['#312', '#fc8']),
      scatter(art.CACTUS, 3, [0.16, 0.26], [0.76, 0.84], ['#212', '#9b8']),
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
      sky(['#112', '#bce'], ['#513', '#fcc'], ['#822', '#feb'], ['#822', '#feb']),
      CLOUDS,
      glow(0.7, 0.62, 1, ['#b504', '#fffa']),
      figure(art.SHIP, 0.7, 0.59, 0.42, ['#212', '#caa']),
      figure(art.SHIP, 0.16, 0.63, 0.2, ['#312', '#cbb']),
      ridge('waves', 0.67, 0.035, 0.16, ['#313', '#add']),
      ridge('waves', 0.76, 0.05, 0.22, ['#213', '#8cd']),
      ridge('waves', 0.87, 0.06, 0.3, ['#112', '#7bd']),
    ],
  },
  portals: {
    music: {
      tempo: 1.08,
      wave: 'triangle',
      melody: '12 . 11 . 10 9 10 . 8 . 7 . 6 . 7 .  5 . 4 . 3 2 3 . 7 . -1 . 0 . . .',
    },
    scenery: [
      sky(['#203', '#dcf'], ['#415', '#fce'], ['#214', '#fec']),
      rays(0.5, 0.72, 3.6, 16, ['#c394', '#fff9']),
      scatter(STAR, 9, [0.05, 0.11], [0.18, 0.62], ['#738', '#feb'], { tilt: 1 }),
      ridge('spikes', 0.14, 0.09, 0.11, ['#615', '#fac'], { hangs: true }),
      figure(TENT, 0.5, 0.73, 0.56, ['#103', '#ead']),
      figure(TENT, 0.1, 0.79, 0.3, ['#204', '#cbe']),
      figure(TENT, 0.9, 0.79, 0.3, ['#204', '#cbe']),
      ridge('hills', 0.85, 0.02, 0.8, ['#102', '#fca']),
    ],
  },
  rails: {
    music: { tempo: 1.14, wave: 'saw', chords: [0, -4, -2, 0, 0, -4, 5, 7] },
    scenery: [
      sky(['#102', '#fd8'], ['#321', '#fec'], ['#112', '#fc9']),
      rays(0.5, 0.4, 3, 24, ['#d924', '#fffa']),
      figure(art.TROPHY, 0.5, 0.4, 0.7, ['#6418', '#fc6']),
      scatter(art.DIAMOND, 26, [0.012, 0.026], [0.08, 0.7], ['#9728', '#ea9'], { tilt: 2 }),
      ridge('hills', 0.74, 0.045, 0.06, ['#313', '#eb9']),
      ridge('hills', 0.8, 0.055, 0.08, ['#212', '#ea9']),
      ridge('hills', 0.87, 0.065, 0.1, ['#112', '#daa']),
    ],
  },
};

export const WORLDS = createWorlds(PLACES);
