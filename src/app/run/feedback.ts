import { bufferOf } from '../../engine/audio/mixer';
import { arpeggio } from '../../engine/audio/synth';
import type { Game } from '../../games/game';
import type { Feedback } from '../../games/game-surface';
import { speaker } from '../platform/sound';
import { setting } from '../settings';
import type { HudWriter } from './hud';

export const FANFARE = arpeggio(
  { wave: 'triangle', hz: 784, seconds: 0.3, gain: 0.22 },
  [0, 5, 9, 12],
  0.07,
);
export const COUNT_PIP = [{ wave: 'sine', hz: 660, seconds: 0.12, gain: 0.3 }] as const;

/** Soon enough to be done before the first hit, late enough not to delay the first picture. */
const PREPARE_AFTER_MS = 100;

export const canBuzz = 'vibrate' in navigator;

export function createFeedback(hud: HudWriter): Feedback {
  return {
    play: (sound, pan = 0, semitones = 0) => speaker.mixer?.playEffect(sound, pan, semitones),
    buzz(milliseconds) {
      // Before the first tap the browser refuses, and complains in the console.
      const isAllowed = canBuzz && navigator.userActivation?.hasBeenActive;
      if (isAllowed && setting('haptics')) navigator.vibrate(milliseconds);
    },
    banner: (title, detail) => hud.banner(title, detail),
    announce: (text) => hud.announce(text),
  };
}

/** Synthesises a game's sounds, one to a task, so that no frame waits for one. */
export function prepareSounds(game: Game, signal: AbortSignal): void {
  const sounds = [
    ...Object.values(game.sounds),
    ...game.song.tracks.map((track) => track.instrument),
  ];
  function prepareNext(): void {
    const sound = sounds.pop();
    if (!sound || signal.aborted) return;
    bufferOf(sound);
    setTimeout(prepareNext);
  }
  setTimeout(prepareNext, PREPARE_AFTER_MS);
}
