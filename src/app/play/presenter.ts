import type { Game } from '../../contract/game';
import type { BaseState } from '../../contract/rules';
import type { Display } from './display';
import type { Renderer } from './renderer';
import { VICTORY, type RunAudio } from './run-audio';

/** Keeps the field, the world and the HUD in step with a state. A run and a replay each have one. */
export class Presenter {
  renderer: Renderer;
  /** The world and the HUD change only with an event, so other frames leave them alone. */
  private hudIsStale = true;

  constructor(
    private readonly game: Game,
    private readonly display: Display,
    private readonly audios: readonly RunAudio[],
    private state: BaseState,
  ) {
    this.renderer = this.createRenderer();
  }

  /** Starts afresh on a state, with a new view of it. */
  show(state: BaseState): void {
    this.state = state;
    this.renderer = this.createRenderer();
    this.hudIsStale = true;
  }

  react(event: unknown): void {
    this.renderer.react(event);
    this.hudIsStale = true;
  }

  draw(pendingInput?: unknown): void {
    if (this.hudIsStale) this.followWorld();
    this.renderer.draw(pendingInput);
  }

  /** Call after all drawing, since `fillText` forces a style recalculation. Says whether it was due. */
  updateHud(): boolean {
    if (!this.hudIsStale) return false;
    this.hudIsStale = false;
    this.display.hud.update(this.state.score, this.game.presentation.hud(this.state));
    return true;
  }

  /** The size, theme or settings have changed, or the canvas was lost. */
  refresh(): void {
    this.display.scenery.repaint();
    this.display.applySettings(this.renderer);
  }

  /** The moment that a run reaches its ending, the same in every game. */
  celebrateVictory(): void {
    const { camera, feedback } = this.display;
    this.renderer.effects.confetti(camera.focus.x, camera.focus.y);
    feedback.play(VICTORY);
  }

  private createRenderer(): Renderer {
    const renderer = this.display.createRenderer(this.state);
    this.display.applySettings(renderer);
    return renderer;
  }

  private followWorld(): void {
    const world = this.game.presentation.worlds.of(this.state);
    this.display.scenery.show(world);
    for (const audio of this.audios) audio.enter(world);
  }
}
