import { at } from '../sim/list';
import { clamp } from '../sim/math';
import { memoize } from '../sim/memoize';
import { pitchRatio, SAMPLE_RATE, synthesise, type Sound } from './synth';

/** Fixed places between the speakers, so that a hit needs no panner of its own. */
const PANS = [-0.7, -0.35, 0, 0.35, 0.7];
/** The sum may reach this many times full scale before the limiter runs out of curve. */
const HEADROOM = 4;
const CEILING = 0.95;
/** A repeat within this time is skipped, because it would only make the first sound louder. */
const REPEAT_SECONDS = 0.03;

/** Synthesises a sound on first use. Call it ahead of play, so that no frame has to. */
export const bufferOf = memoize((sound: Sound): AudioBuffer => {
  const samples = synthesise(sound);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
});

/** The audio graph: effects and music, each with a volume, through a limiter that cannot clip. */
export class Mixer {
  private readonly effects: GainNode;
  private readonly music: GainNode;
  private readonly panners: StereoPannerNode[];
  private readonly lastPlayedSeconds = new Map<Sound, number>();

  constructor(
    readonly context: AudioContext,
    destination: AudioNode = context.destination,
  ) {
    const curve = Float32Array.from(
      { length: 257 },
      (_, index) => CEILING * Math.tanh((index / 128 - 1) * HEADROOM),
    );
    const limiter = new WaveShaperNode(context, { curve });
    limiter.connect(destination);
    this.effects = new GainNode(context);
    this.music = new GainNode(context);
    this.effects.connect(limiter);
    this.music.connect(limiter);
    this.panners = PANS.map((pan) => new StereoPannerNode(context, { pan }));
    for (const panner of this.panners) panner.connect(this.effects);
  }

  setVolumes(effects: number, music: number): void {
    // Squared, since loudness is heard in ratios.
    this.effects.gain.value = effects ** 2 / HEADROOM;
    this.music.gain.value = music ** 2 / HEADROOM;
  }

  playEffect(sound: Sound, pan: number, semitones: number): void {
    const now = this.context.currentTime;
    if (now - (this.lastPlayedSeconds.get(sound) ?? -1) < REPEAT_SECONDS) return;
    this.lastPlayedSeconds.set(sound, now);
    const panIndex = Math.round(((clamp(pan, -1, 1) + 1) / 2) * (PANS.length - 1));
    this.start(sound, at(this.panners, panIndex), semitones, now);
  }

  playNote(instrument: Sound, semitones: number, atSeconds: number): void {
    this.start(instrument, this.music, semitones, atSeconds);
  }

  private start(sound: Sound, output: AudioNode, semitones: number, atSeconds: number): void {
    const source = this.context.createBufferSource();
    source.buffer = bufferOf(sound);
    source.playbackRate.value = pitchRatio(semitones);
    source.connect(output);
    source.start(atSeconds);
  }
}
