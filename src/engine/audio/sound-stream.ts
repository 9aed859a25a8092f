import { Mixer } from './mixer';
import type { Sequencer } from './music';
import type { SoundOutput } from './speaker';
import type { Sound } from './synth';

const EFFECTS_VOLUME = 0.9;
const MUSIC_VOLUME = 0.7;

/** Sound that goes into a stream and not to the speaker, so a muted player's clip has it too. */
export class SoundStream implements SoundOutput {
  private readonly context = new AudioContext();
  private readonly destination = new MediaStreamAudioDestinationNode(this.context);
  private readonly mixer = new Mixer(this.context, this.destination);
  private isClosed = false;

  /** Make it in a tap, or iOS will not start it. */
  constructor() {
    this.mixer.setVolumes(EFFECTS_VOLUME, MUSIC_VOLUME);
    // A recorder gets no samples while nothing plays, and would cut the silence out.
    const silence = new ConstantSourceNode(this.context, { offset: 0 });
    silence.connect(this.destination);
    silence.start();
  }

  get tracks(): MediaStreamTrack[] {
    return this.destination.stream.getAudioTracks();
  }

  play(sound: Sound, pan = 0, semitones = 0): void {
    this.mixer.playEffect(sound, pan, semitones);
  }

  playMusic(sequencer: Sequencer, tension: number): void {
    sequencer.update(this.mixer, tension);
  }

  close(): void {
    if (!this.isClosed) void this.context.close();
    this.isClosed = true;
  }
}
