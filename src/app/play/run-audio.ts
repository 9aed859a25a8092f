import type { Soundtrack } from '../../contract/presentation';
import type { BaseState } from '../../contract/rules';
import type { World } from '../../contract/world';
import { BOOKING_SECONDS, Sequencer } from '../../engine/audio/music';
import { varySong } from '../../engine/audio/song';
import type { SoundOutput } from '../../engine/audio/speaker';
import { arpeggio, tone } from '../../engine/audio/synth';
import type { Run } from '../../runtime/run';
import { speaker } from '../platform/sound';

export const FANFARE = arpeggio(tone('triangle', 784, 0.3, 0.22), [0, 5, 9, 12], 0.07);
export const VICTORY = [
  ...arpeggio(tone('triangle', 523, 0.3, 0.2), [0, 4, 7, 12, 7, 12, 16], 0.11),
  ...[523, 659, 784, 1047].map((hz) => ({ ...tone('triangle', hz, 1, 0.11), delaySeconds: 0.8 })),
];
export const COUNT_PIP = [tone('sine', 660, 0.12, 0.3)];

/** Keeps the speaker awake only while a run can be heard, and its music playing while it is in play. */
export class RunAudio {
  private readonly music: Sequencer;
  private world: World | undefined;
  private isAudible = false;
  private untilMusicSeconds = 0;

  constructor(
    private readonly soundtrack: Soundtrack<BaseState>,
    private readonly signal: AbortSignal,
    private readonly output: SoundOutput = speaker,
  ) {
    const { sounds, song } = soundtrack;
    this.music = new Sequencer(song);
    speaker.prepare(
      [...Object.values(sounds), ...song.tracks.map((track) => track.instrument)],
      signal,
    );
  }

  enter(world: World): void {
    if (world === this.world) return;
    this.world = world;
    const song = varySong(this.soundtrack.song, world.music);
    speaker.prepare(
      song.tracks.map((track) => track.instrument),
      this.signal,
    );
    this.music.setSong(song);
  }

  /** Call on each frame, and on each change of phase. */
  follow(
    run: Pick<Run, 'isAudible' | 'isWaitingForChoice' | 'phase' | 'state'>,
    seconds = 0,
  ): void {
    if (run.isAudible !== this.isAudible) speaker.setWanted(run.isAudible);
    this.isAudible = run.isAudible;
    this.untilMusicSeconds -= seconds;
    if (run.phase !== 'playing' || run.isWaitingForChoice || this.untilMusicSeconds > 0) return;
    this.output.playMusic(this.music, this.soundtrack.tension(run.state));
    this.untilMusicSeconds = BOOKING_SECONDS;
  }

  /** For a page that is leaving or hidden, where no frame will come to do it. */
  silence(): void {
    // A run that is already silent leaves the speaker alone: its replay may be using it.
    if (this.isAudible) speaker.setWanted(false);
  }
}
