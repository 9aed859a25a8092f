import { cycle } from '../sim/list';
import { lerp } from '../sim/math';
import type { Mixer } from './mixer';
import type { Song, Track } from './song';

const STEPS_PER_BEAT = 4;
const STEPS_PER_BAR = 16;
/** Notes are booked this far ahead on the audio clock, so a late frame does not make one late. */
const LOOKAHEAD_SECONDS = 0.15;
/** Call `Speaker.playMusic` at least this often. */
export const BOOKING_SECONDS = 0.07;

/** A track with its notes parsed. A rest is NaN. */
interface Part extends Track {
  semitones: number[];
}

function partsOf(song: Song): Part[] {
  return song.tracks.map((track) => ({
    ...track,
    semitones: track.notes.trim().split(/\s+/).map(Number),
  }));
}

/** Books a song's notes on the audio clock, a little ahead of time. */
export class Sequencer {
  private parts: Part[];
  private step = 0;
  /** When the next step sounds, on the audio clock. */
  private nextStepSeconds = 0;

  constructor(private song: Song) {
    this.parts = partsOf(song);
  }

  /** The new song goes on from the same step of the same bar, so the beat does not stumble. */
  setSong(song: Song): void {
    if (song === this.song) return;
    this.song = song;
    this.parts = partsOf(song);
  }

  /** The music stops when the calls stop. */
  update(mixer: Mixer, tension: number): void {
    const now = mixer.context.currentTime;
    // After a silence, or on a new context's clock, go on from now.
    if (this.nextStepSeconds < now || this.nextStepSeconds > now + 1) this.nextStepSeconds = now;
    while (this.nextStepSeconds <= now + LOOKAHEAD_SECONDS) this.bookStep(mixer, tension);
  }

  private bookStep(mixer: Mixer, tension: number): void {
    for (const { instrument, semitones, fromTension, bars } of this.parts) {
      const note = cycle(semitones, this.step);
      if (Number.isNaN(note) || tension < fromTension) continue;
      const chord = bars ? cycle(bars, Math.floor(this.step / STEPS_PER_BAR)) : 0;
      mixer.playNote(instrument, note + chord, this.nextStepSeconds);
    }
    const beatsPerMinute = lerp(
      this.song.calmBeatsPerMinute,
      this.song.tenseBeatsPerMinute,
      tension,
    );
    this.step++;
    this.nextStepSeconds += 60 / beatsPerMinute / STEPS_PER_BEAT;
  }
}
