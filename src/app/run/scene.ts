import { FixedStep } from '../../engine/loop';
import { Effects } from '../../engine/render/effects';
import type { Stage } from '../../engine/render/stage';
import type { Game } from '../../games/game';
import type { BaseState } from '../../games/game-rules';
import type { Feedback, Frame, View } from '../../games/game-surface';

/** A person or a bot. */
export interface Player {
  read(state: BaseState): unknown;
  endTick?(): void;
}

/** A game's state with its view, on a stage: what a run and a home card have in common. */
export class Scene {
  readonly effects = new Effects();
  readonly view: View<BaseState, unknown, unknown>;
  private readonly step = new FixedStep();
  private readonly events: unknown[] = [];
  private readonly frame: Frame<unknown> = { alpha: 1, seconds: 0, pending: undefined };

  constructor(
    private readonly game: Game,
    readonly state: BaseState,
    private readonly stage: Stage,
    feedback: Feedback,
  ) {
    this.view = game.createView(state, { painter: stage.painter, effects: this.effects, feedback });
  }

  /** Runs the ticks that fall in some real seconds, and says whether anything happened. */
  advance(realSeconds: number, player: Player): boolean {
    const { state, events, frame } = this;
    const seconds = realSeconds * this.effects.timeScale;
    let hadEvents = false;
    for (let ticks = this.step.advance(seconds); ticks > 0; ticks--) {
      this.game.rules.step(state, player.read(state), events);
      player.endTick?.();
      if (events.length === 0) continue;
      for (const event of events) this.view.react(event, state);
      events.length = 0;
      hadEvents = true;
    }
    this.effects.update(realSeconds, this.stage.painter);
    frame.alpha = this.step.alpha;
    frame.seconds += seconds;
    return hadEvents;
  }

  draw(pending?: unknown): void {
    const { stage, frame } = this;
    const { context, camera } = stage.painter;
    stage.clear();
    if (camera.hasMargins) {
      context.save();
      context.beginPath();
      context.rect(0, 0, this.state.field.width, this.state.field.height);
      context.clip();
    }
    frame.pending = pending;
    this.view.draw(this.state, frame);
    this.effects.draw(stage.painter);
    if (camera.hasMargins) context.restore();
    frame.seconds = 0;
  }
}
