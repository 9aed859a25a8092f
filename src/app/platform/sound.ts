import { Speaker } from '../../engine/audio/speaker';
import { setting } from '../settings';
import { store } from '../store';

export const speaker = new Speaker();

export function connectSpeaker(): void {
  const setVolumes = (): void =>
    speaker.setVolumes(setting('effectsVolume'), setting('musicVolume'));
  setVolumes();
  store.subscribe(setVolumes);
  for (const type of ['pointerup', 'keyup']) addEventListener(type, () => speaker.unlock());
}
