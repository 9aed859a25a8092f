import type { Song } from '../../engine/audio/song';
import { arpeggio, type Sound, type Voice } from '../../engine/audio/synth';

// Everything is in A minor, so that the returns play along with the song.
const A3 = 220;
const A4 = 440;

const CHIME: Voice = { wave: 'triangle', hz: A4, seconds: 0.22, gain: 0.24 };
const HORN: Voice = { wave: 'square', hz: A3, seconds: 0.34, gain: 0.2 };
const THUMP: Voice = { wave: 'sine', hz: 150, toHz: 42, seconds: 0.3, gain: 0.26 };
const KNOCK: Voice = { wave: 'noise', hz: 3200, seconds: 0.025, gain: 0.16 };

export const SOUNDS = {
  hit: [
    { wave: 'square', hz: A3, seconds: 0.1, gain: 0.16 },
    { wave: 'sine', hz: A4, seconds: 0.16, gain: 0.2 },
    KNOCK,
  ],
  edge: [{ wave: 'triangle', hz: 1760, toHz: 2640, seconds: 0.09, gain: 0.17 }],
  spin: [{ wave: 'noise', hz: 500, toHz: 4200, seconds: 0.26, gain: 0.45, attackSeconds: 0.05 }],
  charge: [{ wave: 'sine', hz: 2 * A4, toHz: 3 * A4, seconds: 0.1, gain: 0.1, delaySeconds: 0.06 }],
  charged: arpeggio({ ...CHIME, gain: 0.16 }, [6, 13, 18, 25], 0.05),
  flick: [{ wave: 'noise', hz: 900, toHz: 6000, seconds: 0.14, gain: 0.3, attackSeconds: 0.04 }],
  smash: [
    THUMP,
    { wave: 'noise', hz: 4000, toHz: 400, seconds: 0.2, gain: 0.24 },
    { wave: 'saw', hz: 110, toHz: 880, seconds: 0.3, gain: 0.16, attackSeconds: 0.1 },
  ],
  bumper: [{ wave: 'sine', hz: 330, toHz: 990, seconds: 0.14, gain: 0.28 }, KNOCK],
  barrier: [{ wave: 'square', hz: 110, seconds: 0.12, gain: 0.2 }, KNOCK],
  portal: [{ wave: 'triangle', hz: 1320, toHz: A3, seconds: 0.22, gain: 0.22 }],
  brick: [{ wave: 'noise', hz: 2400, toHz: 300, seconds: 0.22, gain: 0.3 }, THUMP],
  firework: [THUMP, { wave: 'noise', hz: 7000, toHz: 1500, seconds: 0.4, gain: 0.12 }],
  wall: [{ wave: 'triangle', hz: 165, seconds: 0.08, gain: 0.26 }, KNOCK],
  serveWarning: [{ wave: 'sine', hz: A4, seconds: 0.09, gain: 0.18 }],
  serve: [{ wave: 'sine', hz: 2 * A4, seconds: 0.18, gain: 0.22 }],
  point: [THUMP, ...arpeggio({ ...CHIME, gain: 0.2 }, [3, 7, 15], 0.06)],
  pointLost: [THUMP, { wave: 'saw', hz: A3, toHz: 82, seconds: 0.4, gain: 0.18 }],
  matchPoint: arpeggio(HORN, [0, 0, 7], 0.16),
  longRally: arpeggio({ ...CHIME, gain: 0.15 }, [12, 15, 19, 24], 0.045),
  win: arpeggio(HORN, [3, 7, 10, 15, 10, 15, 19], 0.09),
  lose: arpeggio({ ...HORN, wave: 'saw', gain: 0.26 }, [7, 3, 2, -5], 0.18),
  pickupAppear: [{ wave: 'sine', hz: 660, toHz: 990, seconds: 0.1, gain: 0.15 }],
  pickup: arpeggio(CHIME, [7, 12, 19], 0.05),
  block: [
    { wave: 'saw', hz: 660, toHz: 165, seconds: 0.24, gain: 0.2 },
    { wave: 'noise', hz: 6000, seconds: 0.2, gain: 0.14 },
  ],
} satisfies Record<string, Sound>;

/** Semitones for each exchange of a rally in turn: it climbs, and stays at the top. */
export const RALLY_NOTES = [0, 3, 5, 7, 10, 12, 15, 17, 19];

/** A minor, F, C, G; then A minor, F, D, E. */
const CHORDS = [0, -4, 3, -2, 0, -4, 5, -5];

/** The lead is a call and an answer, an octave apart, as if hit back and forth. */
export const SONG: Song = {
  calmBeatsPerMinute: 100,
  tenseBeatsPerMinute: 138,
  tracks: [
    {
      instrument: [{ wave: 'triangle', hz: 110, seconds: 0.26, gain: 0.26 }],
      notes: '0 . . 0 . . 12 . 0 . . 0 . . 7 .',
      bars: CHORDS,
      fromTension: 0,
    },
    {
      instrument: [{ wave: 'sine', hz: 130, toHz: 44, seconds: 0.16, gain: 0.3 }],
      notes: '0 . . . 0 . . . 0 . . . 0 . . . 0 . . . 0 . . . 0 . . . 0 . 0 .',
      fromTension: 0.2,
    },
    {
      instrument: [{ wave: 'sine', hz: A4, seconds: 0.3, gain: 0.11 }],
      notes: `12 . . 7 . . 10 . . . 0 . -2 . 0 .   12 . . 8 . . 15 . . . 3 . 0 . -4 .
              15 . . 10 . . 14 . . . 3 . 2 . 3 .   14 . . 10 . . 5 . . . 2 . -2 . . .
              12 . . 7 . . 10 . . . 0 . -2 . 0 .   12 . . 15 . . 17 . . . 3 . 0 . 3 .
              17 . . 12 . . 8 . . . 5 . 3 . 0 .    14 . . 11 . . 7 . . . 2 . -1 . . .`,
      fromTension: 0.35,
      isLead: true,
    },
    {
      instrument: [{ wave: 'noise', hz: 9000, seconds: 0.04, gain: 0.11 }],
      notes: '. . 0 . -9 . 0 . . . 0 . -9 . 0 0',
      fromTension: 0.55,
    },
    {
      instrument: [{ wave: 'saw', hz: A3, seconds: 0.1, gain: 0.12 }],
      notes: '0 7 12 7',
      bars: CHORDS,
      fromTension: 0.75,
    },
  ],
};
