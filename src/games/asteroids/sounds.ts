import type { Song } from '../../engine/audio/song';
import { arpeggio, type Sound } from '../../engine/audio/synth';

/** A thump under a burst of noise; the lower, the longer. */
function explosion(hz: number, seconds: number, gain: number): Sound {
  return [
    { wave: 'noise', hz: hz * 16, toHz: hz * 2, seconds, gain },
    { wave: 'sine', hz, toHz: hz / 3, seconds: seconds * 0.7, gain: gain * 0.6 },
  ];
}

export const SOUNDS = {
  shot: [{ wave: 'square', hz: 990, toHz: 260, seconds: 0.09, gain: 0.14 }],
  thrust: [{ wave: 'noise', hz: 420, seconds: 0.26, gain: 0.5, attackSeconds: 0.07 }],
  large: explosion(95, 0.55, 0.4),
  medium: explosion(150, 0.36, 0.32),
  small: explosion(250, 0.2, 0.25),
  link: [{ wave: 'sine', hz: 587, seconds: 0.1, gain: 0.08 }],
  tink: [{ wave: 'triangle', hz: 2350, seconds: 0.06, gain: 0.09 }],
  zap: [{ wave: 'saw', hz: 2400, toHz: 500, seconds: 0.08, gain: 0.09 }],
  windUp: [{ wave: 'triangle', hz: 330, toHz: 990, seconds: 0.7, gain: 0.13, attackSeconds: 0.4 }],
  lance: [{ wave: 'saw', hz: 1900, toHz: 140, seconds: 0.3, gain: 0.18 }],
  upgrade: arpeggio({ wave: 'square', hz: 294, seconds: 0.18, gain: 0.12 }, [0, 7, 12, 19], 0.06),
  sectorCleared: arpeggio(
    { wave: 'square', hz: 294, seconds: 0.5, gain: 0.11 },
    [0, 4, 7, 12, 7, 12, 16, 19],
    0.14,
  ),
  clang: [
    { wave: 'triangle', hz: 1245, seconds: 0.16, gain: 0.14 },
    { wave: 'sine', hz: 1810, seconds: 0.1, gain: 0.1 },
  ],
  enemyDestroyed: [
    ...explosion(130, 0.5, 0.3),
    { wave: 'saw', hz: 880, toHz: 90, seconds: 0.4, gain: 0.14 },
  ],
  wreck: [
    ...explosion(75, 0.95, 0.42),
    { wave: 'saw', hz: 330, toHz: 40, seconds: 0.8, gain: 0.16 },
  ],
  enemyShot: [{ wave: 'saw', hz: 300, toHz: 720, seconds: 0.12, gain: 0.17 }],
  siren: arpeggio({ wave: 'triangle', hz: 587, seconds: 0.26, gain: 0.24 }, [0, -6, 0, -6], 0.2),
  missileAlarm: arpeggio({ wave: 'square', hz: 1175, seconds: 0.07, gain: 0.16 }, [0, 0], 0.1),
  launch: [{ wave: 'noise', hz: 500, toHz: 3800, seconds: 0.35, gain: 0.4, attackSeconds: 0.04 }],
  burst: explosion(200, 0.3, 0.24),
  jump: [
    { wave: 'sine', hz: 160, toHz: 2400, seconds: 0.35, gain: 0.25 },
    { wave: 'triangle', hz: 1760, toHz: 440, seconds: 0.25, gain: 0.14, delaySeconds: 0.15 },
  ],
  spawn: [{ wave: 'triangle', hz: 220, toHz: 880, seconds: 0.4, gain: 0.3, attackSeconds: 0.08 }],
  shieldBroken: arpeggio(
    { wave: 'triangle', hz: 1397, seconds: 0.2, gain: 0.2 },
    [0, -5, -11],
    0.05,
  ),
  pickup: arpeggio({ wave: 'triangle', hz: 587, seconds: 0.16, gain: 0.2 }, [0, 7, 12], 0.055),
  life: arpeggio(
    { wave: 'square', hz: 587, seconds: 0.2, gain: 0.13 },
    [0, 7, 12, 7, 12, 19],
    0.075,
  ),
  cleared: arpeggio(
    { wave: 'triangle', hz: 294, seconds: 0.45, gain: 0.17 },
    [0, 7, 10, 14, 19],
    0.1,
  ),
} satisfies Record<string, Sound>;

/** In D minor: D, D, B flat, C, then D, F, G, A. */
const CHORDS = [0, 0, -4, -2, 0, 3, 5, 7];

/** The heartbeat always plays, and quickens as the round empties. The other tracks join later. */
export const SONG: Song = {
  calmBeatsPerMinute: 72,
  tenseBeatsPerMinute: 148,
  tracks: [
    {
      instrument: [
        { wave: 'sine', hz: 92, toHz: 62, seconds: 0.22, gain: 0.22 },
        // A phone's speaker cannot play the lowest note; this overtone can be heard instead.
        { wave: 'square', hz: 147, toHz: 131, seconds: 0.13, gain: 0.08 },
      ],
      notes: '0 . . . -2 . . .',
      fromTension: 0,
    },
    {
      instrument: [
        { wave: 'triangle', hz: 146.8, seconds: 2.2, gain: 0.1, attackSeconds: 0.4 },
        { wave: 'sine', hz: 220.5, seconds: 2.2, gain: 0.08, attackSeconds: 0.6 },
      ],
      notes: '0 . . . . . . . . . . . . . . .',
      bars: CHORDS,
      fromTension: 0,
    },
    {
      instrument: [
        { wave: 'sine', hz: 293.7, seconds: 0.25, gain: 0.11 },
        { wave: 'sine', hz: 293.7, seconds: 0.25, gain: 0.04, delaySeconds: 0.19 },
      ],
      notes: '. . 12 . . 7 . . 14 . 12 . . 7 . 0',
      bars: CHORDS,
      fromTension: 0.2,
    },
    {
      instrument: [{ wave: 'noise', hz: 9000, seconds: 0.04, gain: 0.1 }],
      notes: '. . 0 . . . 0 . . . 0 . . 5 0 .',
      fromTension: 0.45,
    },
    {
      instrument: [{ wave: 'saw', hz: 293.7, seconds: 0.45, gain: 0.11, attackSeconds: 0.02 }],
      notes: `7 . . . . . 12 . 10 . . . 7 . . .  3 . . 5 . . 7 . . . . . . . . .
        8 . . . . . 12 . 15 . . . 12 . . .  14 . . 10 . . 5 . . . . . . . . .
        7 . . . . . 12 . 14 . . . 15 . . .  15 . . 14 . . 10 . . . . . 7 . . .
        8 . . . . . 12 . 17 . . . 15 . . .  14 . . . . . 11 . . . . . . . . .`,
      fromTension: 0.55,
      isLead: true,
    },
  ],
};
