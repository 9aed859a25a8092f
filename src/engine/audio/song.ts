import type { Sound, Voice } from './synth';

export interface Track {
  instrument: Sound;
  /** Sixteenth notes between spaces, looped: semitones above the instrument, or `.` for a rest. */
  notes: string;
  /** It joins in from this tension up. */
  fromTension: number;
  /** Semitones added to its notes in each bar of 16 steps in turn: the chord changes. */
  bars?: readonly number[];
  /** It carries the tune, which a variation may replace. */
  isLead?: boolean;
}

/** Music that follows the action: tension, from 0 to 1, adds tracks and quickens the beat. */
export interface Song {
  calmBeatsPerMinute: number;
  tenseBeatsPerMinute: number;
  tracks: readonly Track[];
}

/** How one world plays its game's song. It stays in the song's key, which the effects share. */
export interface SongVariation {
  /** Multiplies the beats a minute. */
  tempo?: number;
  /** Replaces the `bars` of every track that has them. */
  chords?: readonly number[];
  /** Replace the lead's notes, and its wave. */
  melody?: string;
  wave?: Voice['wave'];
}

export function varySong(song: Song, { tempo = 1, chords, melody, wave }: SongVariation): Song {
  function varyTrack(track: Track): Track {
    const bars = track.bars && (chords ?? track.bars);
    if (!track.isLead) return { ...track, bars };
    const instrument = wave
      ? track.instrument.map((voice) => ({ ...voice, wave }))
      : track.instrument;
    return { ...track, bars, instrument, notes: melody ?? track.notes };
  }
  return {
    calmBeatsPerMinute: song.calmBeatsPerMinute * tempo,
    tenseBeatsPerMinute: song.tenseBeatsPerMinute * tempo,
    tracks: song.tracks.map(varyTrack),
  };
}
