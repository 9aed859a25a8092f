import type { Display } from './display';
import type { Renderer } from './renderer';
import { VICTORY } from './run-audio';

/** The moment that a run reaches its ending, the same in every game. */
export function celebrateVictory({ camera, feedback }: Display, { effects }: Renderer): void {
  effects.confetti(camera.focus.x, camera.focus.y);
  feedback.play(VICTORY);
}
