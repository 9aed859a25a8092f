import type { Song } from '../../engine/audio/song';
import { arpeggio, tone, type Sound } from '../../engine/audio/synth';

// Everything pitched is in C major pentatonic, so that a combo plays along with the song.
export const SOUNDS = {
  serve: [tone('triangle', 262, 0.12, 0.25, 523)],
  return: [tone('sine', 220, 0.13, 0.36, 165), tone('noise', 1800, 0.02, 0.12)],
  wall: [tone('sine', 330, 0.05, 0.17, 294)],
  clang: [tone('triangle', 1175, 0.16, 0.12), tone('sine', 1720, 0.22, 0.08)],
  crack: [tone('noise', 3200, 0.07, 0.22, 900), tone('square', 196, 0.06, 0.1)],
  break: [
    tone('sine', 392, 0.24, 0.24),
    tone('sine', 1568, 0.07, 0.07),
    tone('noise', 4000, 0.04, 0.1),
  ],
  blast: [tone('noise', 1400, 0.45, 0.34, 120), tone('sine', 110, 0.3, 0.26, 40)],
  unlock: arpeggio(tone('square', 784, 0.12, 0.13), [0, -7, 5, 12], 0.06),
  save: [tone('triangle', 131, 0.2, 0.32, 392)],
  shot: [tone('saw', 1400, 0.1, 0.16, 420)],
  launch: [{ ...tone('noise', 500, 0.3, 0.26, 3000), attackSeconds: 0.05 }],
  missileEnd: [tone('noise', 900, 0.18, 0.36, 200)],
  pickup: arpeggio(tone('triangle', 523, 0.14, 0.22), [0, 7, 12], 0.05),
  harmfulPickup: arpeggio(tone('saw', 311, 0.15, 0.2), [0, -6], 0.09),
  ballLost: [tone('sine', 262, 0.2, 0.2, 131)],
  lifeLost: [tone('saw', 220, 0.6, 0.22, 55), tone('noise', 600, 0.35, 0.22, 100)],
  star: [tone('sine', 1047, 0.4, 0.2), tone('sine', 2093, 0.2, 0.06)],
  cleared: arpeggio(tone('triangle', 523, 0.35, 0.2), [0, 4, 7, 12, 16], 0.07),
  levelStart: arpeggio(tone('sine', 262, 0.12, 0.17), [0, 2, 4, 7, 9, 12], 0.06),
  portal: [tone('sine', 294, 0.16, 0.2, 1175)],
  bumper: [tone('square', 523, 0.09, 0.16, 784), tone('sine', 131, 0.1, 0.25)],
  regrow: [tone('triangle', 196, 0.18, 0.1, 330)],
  spark: [tone('saw', 2093, 0.07, 0.1, 784)],
  coin: arpeggio(tone('square', 1047, 0.08, 0.1), [0, 7], 0.05),
  comboEnd: [tone('triangle', 392, 0.25, 0.16, 196)],
  comboTier: arpeggio(tone('sine', 784, 0.2, 0.16), [0, 5, 12], 0.05),
  warning: arpeggio(tone('square', 440, 0.1, 0.13), [0, 0], 0.16),
  spit: [tone('saw', 660, 0.16, 0.13, 220)],
  beam: [tone('saw', 110, 0.45, 0.2, 98), tone('noise', 2400, 0.4, 0.16, 500)],
  hurt: [tone('noise', 2600, 0.3, 0.3, 300), tone('square', 147, 0.3, 0.2, 73)],
  coreHit: [tone('sine', 1319, 0.3, 0.18, 1047), tone('sine', 98, 0.25, 0.32, 55)],
  bossStart: arpeggio(tone('saw', 110, 0.4, 0.2), [0, 0, 3, -2], 0.22),
  bossDown: [tone('noise', 2000, 1.2, 0.36, 80), tone('sine', 147, 1, 0.3, 33)],
  setCleared: arpeggio(tone('triangle', 392, 0.45, 0.18), [0, 5, 9, 12, 9, 12, 17, 21], 0.12),
  over: arpeggio(tone('triangle', 440, 0.4, 0.22), [0, -5, -9, -12], 0.17),
} satisfies Record<string, Sound>;

/** C, A minor, F and G, then a turn through F and back. */
const ROOTS = [0, -3, -7, -5, 0, -3, -7, -7];

export const SONG: Song = {
  calmBeatsPerMinute: 100,
  tenseBeatsPerMinute: 126,
  tracks: [
    {
      instrument: [tone('triangle', 131, 0.28, 0.24)],
      notes: '0 . . 0 . . 7 . 0 . . 0 . . 12 7',
      bars: ROOTS,
      fromTension: 0,
    },
    {
      instrument: [tone('sine', 523, 0.3, 0.1)],
      notes: '. . 7 . 12 . . 7 . . 14 . 12 . 7 .',
      bars: ROOTS,
      fromTension: 0,
    },
    {
      instrument: [tone('sine', 130, 0.14, 0.28, 42)],
      notes: '0 . . . 0 . . . 0 . . . 0 . . .',
      fromTension: 0.25,
    },
    {
      instrument: [tone('noise', 7000, 0.05, 0.1)],
      notes: '. . 0 . -12 . 0 . . . 0 . -12 . 0 0',
      fromTension: 0.6,
    },
    {
      instrument: [tone('square', 523, 0.26, 0.1)],
      notes: `4 . . 7 . . 9 . 7 . . . 4 . 2 .   0 . . 4 . . 9 . . . 7 . 4 . . .
              9 . . 12 . . 9 . 7 . . . 9 . 12 .   14 . . 12 . . 7 . . . . . . . 2 .
              4 . . 7 . . 12 . 16 . . . 14 . 12 .   9 . . 12 . . 16 . . . 14 . 12 . . .
              9 . . 7 . . 9 . 12 . . . 9 . 7 .   4 . . 2 . . 0 . . . . . . . . .`,
      fromTension: 0.4,
      isLead: true,
    },
  ],
};
