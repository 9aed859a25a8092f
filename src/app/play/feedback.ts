import type { Feedback } from '../../contract/view';
import type { SoundOutput } from '../../engine/audio/speaker';
import type { Sound } from '../../engine/audio/synth';
import type { Camera } from '../../engine/render/camera';
import { speaker } from '../platform/sound';
import { vibrate } from '../platform/vibration';
import type { HudWriter } from './hud';

export function createFeedback(
  hud: HudWriter,
  camera: Camera,
  outputs: readonly SoundOutput[] = [speaker],
): Feedback {
  function play(sound: Sound, pan: number, semitones: number): void {
    for (const output of outputs) output.play(sound, pan, semitones);
  }
  return {
    play: (sound, semitones = 0) => play(sound, 0, semitones),
    playAt: (sound, { x, y }, semitones = 0) => play(sound, camera.pan(x, y), semitones),
    vibrate,
    banner: (title, detail) => hud.banner(title, detail),
    cue: (text) => hud.cue(text),
    announce: (text) => hud.announce(text),
  };
}

const ignore = (): void => {};

export const NO_FEEDBACK: Feedback = {
  play: ignore,
  playAt: ignore,
  vibrate: ignore,
  banner: ignore,
  cue: ignore,
  announce: ignore,
};
