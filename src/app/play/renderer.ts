import type { Game } from '../../contract/game';
import type { BaseState } from '../../contract/rules';
import type { Feedback, Frame, View } from '../../contract/view';
import { Effects } from '../../engine/render/effects';
import type { Stage } from '../../engine/render/stage';

/** Draws one state of a game, with its effects, on a stage. A run and a home card each have one. */
export class Renderer {
  readonly effects: Effects;
  readonly view: View<BaseState, unknown, unknown>;
  private readonly frame: Frame<unknown> = { alpha: 1, seconds: 0, pending: undefined };

  constructor(
    { presentation }: Game,
    private readonly state: BaseState,
    private readonly stage: Stage,
    feedback: Feedback,
  ) {
    const { painter } = stage;
    this.effects = new Effects(painter);
    this.view = presentation.createView(state, { painter, effects: this.effects, feedback });
  }

  react(event: unknown): void {
    this.view.react(event, this.state);
  }

  /** Moves on all that is cosmetic. `alpha` is how far the present lies between the last two ticks. */
  advance(gameSeconds: number, realSeconds: number, alpha: number): void {
    this.effects.update(gameSeconds, realSeconds);
    this.frame.seconds += gameSeconds;
    if (gameSeconds > 0) this.frame.alpha = alpha;
  }

  draw(pendingInput?: unknown): void {
    const { stage, frame, state } = this;
    const { context, camera } = stage.painter;
    stage.clear();
    if (camera.hasMargins) {
      context.save();
      context.beginPath();
      stage.painter.screen();
      context.rect(camera.frame.x, camera.frame.y, camera.frame.width, camera.frame.height);
      context.clip();
      stage.painter.world();
    }
    frame.pending = pendingInput;
    this.view.draw(state, frame);
    this.effects.draw();
    this.view.drawOverEffects?.(state, frame);
    if (camera.hasMargins) context.restore();
    frame.seconds = 0;
  }
}
