import { Speaker } from '../../engine/audio/speaker';
import { setting } from '../profile/settings';
import { store } from '../profile/store';

export const speaker = new Speaker();

export function connectSpeaker(): void {
  const setVolumes = (): void =>
    speaker.setVolumes(setting('effectsVolume'), setting('musicVolume'));
  setVolumes();
  store.subscribe(setVolumes);
  // Browsers differ on which end of a tap allows sound.
  for (const type of ['pointerup', 'touchend', 'click', 'keyup']) {
    addEventListener(type, () => speaker.unlock(), { capture: true });
  }
  document.addEventListener('visibilitychange', () => document.hidden && speaker.onHidden());
}
