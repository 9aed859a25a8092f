import { itemAt } from '../sim/list';
import { lerp } from '../sim/math';
import type { Mixer } from './mixer';
import type { Sound } from './synth';

interface Track {
  instrument: Sound;
  /** Sixteenth notes between spaces, looped: semitones above the instrument, or `.` for a rest. */
  notes: string;
  /** It joins in from this tension up. */
  fromTension: number;
  /** Semitones added to its notes in each bar of 16 steps in turn: the chord changes. */
  bars?: readonly number[];
}

/** Music that follows the action: tension, from 0 to 1, adds tracks and quickens the beat. */
export interface Song {
  calmBeatsPerMinute: number;
  tenseBeatsPerMinute: number;
  tracks: readonly Track[];
}

const STEPS_PER_BEAT = 4;
const STEPS_PER_BAR = 16;
/** Notes are booked this far ahead on the audio clock, so a late frame does not make one late. */
const LOOKAHEAD_SECONDS = 0.15;
/** Call `update` at least this often. */
export const BOOKING_SECONDS = 0.07;

export class Sequencer {
  /** Each track's notes; a rest is NaN. */
  private readonly scores: number[][];
  private step = 0;
  private stepSeconds = 0;

  constructor(private readonly song: Song) {
    this.scores = song.tracks.map((track) => track.notes.trim().split(/\s+/).map(Number));
  }

  /** With no calls, the music stops. */
  update(mixer: Mixer, tension: number): void {
    const now = mixer.context.currentTime;
    // After a silence, or on a new context's clock, go on from now.
    if (this.stepSeconds < now || this.stepSeconds > now + 1) this.stepSeconds = now;
    while (this.stepSeconds <= now + LOOKAHEAD_SECONDS) this.bookStep(mixer, tension);
  }

  private bookStep(mixer: Mixer, tension: number): void {
    const { tracks, calmBeatsPerMinute, tenseBeatsPerMinute } = this.song;
    for (let index = 0; index < tracks.length; index++) {
      const { instrument, fromTension, bars } = itemAt(tracks, index);
      const note = itemAt(itemAt(this.scores, index), this.step);
      if (Number.isNaN(note) || tension < fromTension) continue;
      const chord = bars ? itemAt(bars, Math.floor(this.step / STEPS_PER_BAR)) : 0;
      mixer.playNote(instrument, note + chord, this.stepSeconds);
    }
    this.step++;
    this.stepSeconds +=
      60 / lerp(calmBeatsPerMinute, tenseBeatsPerMinute, tension) / STEPS_PER_BEAT;
  }
}
