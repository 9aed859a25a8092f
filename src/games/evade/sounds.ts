import type { Song } from '../../engine/audio/song';
import { arpeggio, tone, type Sound } from '../../engine/audio/synth';

// Everything is in C major, so that the effects play along with the song.
const C4 = 262;
const C5 = 523;

export const SOUNDS = {
  launch: [tone('noise', 400, 0.4, 0.3, 2200), tone('sine', C5, 0.1, 0.1)],
  alarm: [tone('square', C5, 0.06, 0.07)],
  lock: [tone('saw', C5, 0.16, 0.09, C5 * 2)],
  split: arpeggio(tone('square', C4, 0.07, 0.14), [0, 7, 12], 0.04),
  spent: [tone('noise', 1400, 0.3, 0.2, 200)],
  nearMiss: [{ ...tone('noise', 5000, 0.3, 0.4, 500), attackSeconds: 0.04 }],
  collision: [tone('noise', 2600, 0.45, 0.4, 150), tone('triangle', C5, 0.3, 0.2)],
  blocked: [tone('saw', 880, 0.35, 0.2, 110), tone('noise', 6000, 0.2, 0.2)],
  down: [tone('noise', 2000, 1.2, 0.5, 60), tone('sine', 130, 0.9, 0.4, 30)],
  star: arpeggio(tone('sine', C5 * 2, 0.16, 0.18), [0, 7], 0.06),
  power: arpeggio(tone('triangle', C5, 0.2, 0.22), [0, 4, 7, 12], 0.05),
  newSky: arpeggio(tone('triangle', C4, 0.5, 0.2), [7, 12, 16, 19, 24], 0.11),
} satisfies Record<string, Sound>;

/** C, F, A minor, G. */
const CHORDS = [0, 5, -3, -5];

export const SONG: Song = {
  calmBeatsPerMinute: 112,
  tenseBeatsPerMinute: 140,
  tracks: [
    {
      instrument: [tone('triangle', C4 / 2, 0.22, 0.24)],
      notes: '0 . . 0 . . 7 . 0 . . 0 . 12 7 .',
      bars: CHORDS,
      fromTension: 0,
    },
    {
      instrument: [tone('triangle', C5, 0.34, 0.09)],
      notes: `7 . . 4 . . 7 . 12 . . . . . 11 .   9 . . 5 . . 9 . 12 . . . 14 . . .
              16 . . 12 . . 9 . 4 . . . 7 . 9 .   11 . . 7 . . 2 . 7 . . . . . . .`,
      isLead: true,
      fromTension: 0.15,
    },
    { instrument: [tone('sine', 130, 0.15, 0.3, 44)], notes: '0 . . .', fromTension: 0.3 },
    { instrument: [tone('noise', 9000, 0.04, 0.1)], notes: '. . 0 . -9 . 0 0', fromTension: 0.5 },
    {
      instrument: [tone('saw', C4, 0.09, 0.09)],
      notes: '0 7 12 7',
      bars: CHORDS,
      fromTension: 0.7,
    },
  ],
};
