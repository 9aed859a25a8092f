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
      sky(
        ['#120f3a', '#a9c4ff'],
        ['#321858', '#e3c2f5'],
        ['#581460', '#ffc9c4'],
        ['#701050', '#ffe3a8'],
        ['#701050', '#ffe3a8'],
      ),
      stars(50, 0.45),
      rays(0.62, 0.68, 2.6, 18, ['#c0184050', '#ffffff80']),
      disc(0.62, 0.68, 0.36, ['#ac0c30', '#fff6c8'], { rim: ['#ffc870d0', '#ffffff'] }),
      ridge('peaks', 0.73, 0.24, 0.4, ['#4c1c5a', '#dcaede'], { foot: ['#30164a', '#f2cbdc'] }),
      ridge('peaks', 0.8, 0.14, 0.34, ['#2c1444', '#c5a6e2'], { foot: ['#1c0f34', '#dcc0ec'] }),
      ridge('hills', 0.89, 0.07, 0.7, ['#130b28', '#b9a8e6']),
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
      sky(
        ['#04182c', '#62c8f5'],
        ['#07364e', '#9fe2f7'],
        ['#0b5560', '#e6fbf4'],
        ['#0b5560', '#e6fbf4'],
      ),
      stars(40, 0.4),
      glow(0.3, 0.6, 0.8, ['#0f5f60', '#fffbd8'], 1.6),
      clouds(4, [0.25, 0.42], [0.3, 0.52], ['#10485c', '#ffffffe0']),
      scatter(BIRD, 4, [0.03, 0.05], [0.42, 0.55], ['#03141f', '#5c90b0'], {
        stroke: 7,
        across: [0.1, 0.6],
        tilt: 0.3,
      }),
      figure(art.SAILBOAT, 0.3, 0.585, 0.12, ['#031826', '#ffffff']),
      ridge('waves', 0.62, 0.012, 0.08, ['#073c58', '#52c8e0'], { foot: ['#04243c', '#8ee8e0'] }),
      ridge('waves', 0.69, 0.025, 0.14, ['#06304c', '#6cd8e2'], { foot: ['#085058', '#c8f8ec'] }),
      lines(6, [0.63, 0.8], 0.004, 0.003, ['#5fe0d838', '#ffffffb0']),
      figure(art.PALM, 0.86, 0.74, 0.52, ['#02121c', '#66c890']),
      ridge('hills', 0.85, 0.08, 1.2, ['#27303a', '#ffe9b0'], { foot: ['#121820', '#f7d08c'] }),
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
      sky(
        ['#05061c', '#ffa8c8'],
        ['#0c1250', '#ffd0c0'],
        ['#232a92', '#d0d4ff'],
        ['#4a2a96', '#b4ccff'],
      ),
      stars(30, 0.5),
      glow(0.24, 0.46, 0.6, ['#b0207060', '#ff9cc880']),
      glow(0.78, 0.53, 0.5, ['#1080a050', '#ffe070a0']),
      figure(art.FIREWORK, 0.24, 0.46, 0.42, ['#ff6fb070', '#ff7fb8'], { stroke: 1.2 }),
      figure(art.FIREWORK, 0.78, 0.53, 0.3, ['#5fe0ff58', '#f0a020'], { angle: 0.3, stroke: 1.5 }),
      scatter(art.FIREWORK, 4, [0.12, 0.24], [0.12, 0.4], ['#ffd16650', '#b090ff'], {
        stroke: 2,
        tilt: 1,
      }),
      ridge('towers', 0.78, 0.34, 0.09, ['#181a5c', '#adbcf4']),
      ridge('towers', 0.82, 0.26, 0.13, ['#090a2a', '#a6acea']),
      scatter(art.WINDOW, 70, [0.008, 0.011], [0.78, 0.98], ['#ffd166a0', '#fffbe0']),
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
      sky(
        ['#120a0c', '#ff9480'],
        ['#2c0f0e', '#ffac70'],
        ['#6a1c08', '#ffcc60'],
        ['#9c3400', '#ffe080'],
      ),
      figure(art.GEAR, 0.02, 0.46, 0.62, ['#00000050', '#ff8c6890'], { angle: 0.2 }),
      figure(art.GEAR, 0.98, 0.24, 0.8, ['#46221c80', '#ffdca880']),
      figure(art.GEAR, 0.84, 0.58, 0.36, ['#00000048', '#ff9850b0'], { angle: 0.5 }),
      glow(0.5, 0.8, 0.7, ['#a03400', '#fff0b0'], 2),
      dots(45, [0.004, 0.008], [0.3, 0.8], ['#ff903070', '#fffbe0']),
      ridge('towers', 0.82, 0.36, 0.06, ['#3c100880', '#ff9c58c0']),
      ridge('towers', 0.84, 0.16, 0.16, ['#120707', '#f0946c']),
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
      sky(
        ['#0b1018', '#84b8f4'],
        ['#1a2634', '#acd4f8'],
        ['#24385c', '#e0f0e0'],
        ['#24385c', '#e0f0e0'],
      ),
      stars(35, 0.4),
      glow(0.42, 0.55, 1.2, ['#304868', '#ffffff']),
      disc(0.42, 0.55, 0.52, ['#445878', '#fffce8'], {
        shade: ['#3c5078', '#fff4c4'],
        rim: ['#d0e4ff70', '#ffffff'],
      }),
      clouds(3, [0.3, 0.5], [0.25, 0.5], ['#141c28b0', '#ffffffd0']),
      scatter(art.BAT, 5, [0.03, 0.06], [0.42, 0.56], ['#070a10', '#a8b4cc'], {
        across: [0.5, 0.95],
        tilt: 0.5,
      }),
      ridge('hills', 0.76, 0.1, 0.7, ['#1c2a34', '#a0d888']),
      figure(art.CASTLE, 0.56, 0.68, 0.66, ['#090d14', '#a8a8dc']),
      ridge('spikes', 0.83, 0.1, 0.05, ['#060a0e', '#8cc890']),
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
      sky(
        ['#0e0a04', '#ffe070'],
        ['#2e2004', '#ffec9c'],
        ['#654404', '#fff8d8'],
        ['#654404', '#fff8d8'],
      ),
      stars(25, 0.35),
      rays(0.7, 0.48, 1.5, 28, ['#86590090', '#ffffffe0']),
      glow(0.7, 0.48, 0.75, ['#7c5200', '#ffffff']),
      disc(0.7, 0.48, 0.32, ['#0a0703', '#ffc040'], { rim: ['#ffe08aa0', '#ffffff'] }),
      figure(art.PYRAMID, 0.28, 0.68, 0.5, ['#3c2606', '#f8cc80']),
      figure(art.PYRAMID_SHADE, 0.28, 0.68, 0.5, ['#1e1304', '#e8ac60']),
      figure(art.PYRAMID, 0.56, 0.71, 0.24, ['#2c1c05', '#f0bc70']),
      ridge('hills', 0.75, 0.07, 0.9, ['#4a2e08', '#ffdc98'], { foot: ['#281806', '#f4b868'] }),
      ridge('hills', 0.85, 0.1, 1.1, ['#241505', '#f0b468'], { foot: ['#120a03', '#ffd490'] }),
    ],
  },
} satisfies Record<string, Place>;
