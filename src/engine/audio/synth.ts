import { FULL_TURN } from '../sim/math';
import { randomBetween, randomStream } from '../sim/random';

export const SAMPLE_RATE = 24000;

export interface Voice {
  /** Noise is filtered: its `hz` is the pitch above which it falls away. */
  wave: 'sine' | 'triangle' | 'square' | 'saw' | 'noise';
  hz: number;
  /** The pitch that it slides to by its end. */
  toHz?: number;
  seconds: number;
  /** Its peak, from 0 to 1. */
  gain: number;
  delaySeconds?: number;
  attackSeconds?: number;
}

/** A sound effect or an instrument's note: voices that sound together. */
export type Sound = readonly Voice[];

/** Any faster and a note starts with a click. */
const SHORTEST_ATTACK_SECONDS = 0.003;
/** Square and saw waves lose what lies this many times above their pitch, and their harshness. */
const BRIGHTNESS = 6;

const noiseSource = randomStream(1);

function waveAt(wave: Voice['wave'], phase: number): number {
  switch (wave) {
    case 'sine':
      return Math.sin(phase * FULL_TURN);
    case 'triangle':
      return Math.abs(phase * 4 - 2) - 1;
    case 'square':
      return phase < 0.5 ? 1 : -1;
    case 'saw':
      return phase * 2 - 1;
    case 'noise':
      return randomBetween(noiseSource, -1, 1);
  }
}

function addVoice(samples: Float32Array, voice: Voice): void {
  const start = Math.floor((voice.delaySeconds ?? 0) * SAMPLE_RATE);
  const length = Math.floor(voice.seconds * SAMPLE_RATE);
  const attack = (voice.attackSeconds ?? SHORTEST_ATTACK_SECONDS) * SAMPLE_RATE;
  const slide = ((voice.toHz ?? voice.hz) / voice.hz) ** (1 / length);
  const cutoff = FULL_TURN * (voice.wave === 'noise' ? 1 : BRIGHTNESS);
  let cyclesPerSample = voice.hz / SAMPLE_RATE;
  let phase = 0;
  let filtered = 0;
  for (let index = 0; index < length; index++) {
    phase += cyclesPerSample;
    phase -= Math.floor(phase);
    cyclesPerSample *= slide;
    filtered += (waveAt(voice.wave, phase) - filtered) * Math.min(1, cyclesPerSample * cutoff);
    const remaining = 1 - index / length;
    const envelope = Math.min(1, index / attack) * remaining * remaining;
    samples[start + index] = (samples[start + index] ?? 0) + filtered * envelope * voice.gain;
  }
}

/** Computed once and replayed: a buffer costs one audio node a play, oscillators cost several. */
export function synthesise(sound: Sound): Float32Array<ArrayBuffer> {
  const seconds = Math.max(...sound.map((voice) => (voice.delaySeconds ?? 0) + voice.seconds));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  for (const voice of sound) addVoice(samples, voice);
  return samples;
}

/** A voice in one line, for tables of sounds. */
export function tone(
  wave: Voice['wave'],
  hz: number,
  seconds: number,
  gain: number,
  toHz = hz,
): Voice {
  return { wave, hz, toHz, seconds, gain };
}

/** A voice played once for each pitch, in semitones above its own, one after another. */
export function arpeggio(voice: Voice, semitones: readonly number[], gapSeconds: number): Sound {
  return semitones.map((semitone, index) => ({
    ...voice,
    hz: voice.hz * pitchRatio(semitone),
    delaySeconds: index * gapSeconds,
  }));
}

export function pitchRatio(semitones: number): number {
  return 2 ** (semitones / 12);
}
