import { FrameLoop } from '../../engine/loop';
import { Stage } from '../../engine/render/stage';
import type { Size } from '../../engine/sim/body';
import type { Feedback } from '../../games/game-surface';
import { isCalm } from '../platform/appearance';
import { setting } from '../settings';
import { placeField } from './backdrop';
import { drawDebug, isDebugging } from './debug';
import { Person } from './person';
import type { Plan } from './plan';
import { Scene, type Player } from './scene';

const SAVER_FRAMES_PER_SECOND = 60;
const SAVER_PARTICLE_SHARE = 0.4;

/** What a driver asks of the run that owns it. */
export interface Director {
  /** Moves the run on by some real seconds, and says whether it wants another frame. */
  direct(seconds: number): boolean;
  /** Words change last: canvas text that is drawn after them forces the page's styles early. */
  afterDraw(): void;
  takesInput(): boolean;
  onResize(hasRotated: boolean): void;
  onError(error: unknown): void;
}

/** The frame driver: keeps a run's picture and controls fitted to the screen, and draws frames. */
export class Driver {
  readonly stage: Stage;
  readonly person: Person;
  scene: Scene;
  private readonly player: Player;
  private readonly loop = new FrameLoop((seconds) => this.frame(seconds));
  private screen: Size;

  constructor(
    private readonly plan: Plan,
    private readonly root: HTMLElement,
    private readonly feedback: Feedback,
    private readonly director: Director,
  ) {
    this.stage = new Stage(root.querySelector('canvas') as HTMLCanvasElement);
    this.screen = { ...this.stage.bounds };
    this.person = new Person(plan.game, this.stage);
    this.player = plan.isBot ? { read: plan.game.createBot(plan.record.seed) } : this.person;
    this.scene = this.createScene();
    this.layOut();
  }

  start(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.loop.stop());
    this.stage.watch(() => this.repaint(), signal);
  }

  wake(): void {
    this.loop.wake();
  }

  /** Runs the ticks that fall in some seconds, and says whether anything happened. */
  advance(seconds: number): boolean {
    this.person.beginFrame();
    return this.scene.advance(seconds, this.player);
  }

  private createScene(): Scene {
    const { game, mode, record, savedState } = this.plan;
    const { seed, options } = record;
    const { screen } = this;
    const state = savedState ?? game.rules.create({ mode: mode.id, seed, options, screen });
    this.stage.painter.camera.showField(screen, state.field, game.turnsWithScreen);
    return new Scene(game, state, this.stage, this.feedback);
  }

  private layOut(): void {
    const { camera } = this.stage.painter;
    camera.showField(this.screen, this.scene.state.field, this.plan.game.turnsWithScreen);
    placeField(this.root, camera);
    this.person.takeControls(this.scene.state);
  }

  private followScreen(): void {
    const { width, height } = this.stage.bounds;
    const before = this.screen;
    if (width === before.width && height === before.height) return;
    this.screen = { width, height };
    // Until the first tick, the field may still take the screen's new shape.
    if (this.scene.state.tick === 0) this.scene = this.createScene();
    this.layOut();
    this.director.onResize(width > height !== before.width > before.height);
  }

  private repaint(): void {
    try {
      this.followScreen();
      const isSaving = setting('batterySaver');
      this.loop.maxFramesPerSecond = isSaving ? SAVER_FRAMES_PER_SECOND : Infinity;
      this.scene.effects.density = isSaving ? SAVER_PARTICLE_SHARE : 1;
      this.scene.effects.isCalm = isCalm();
      this.draw();
      if (isDebugging) drawDebug(this.stage, this.scene, 0, 0);
    } catch (error) {
      this.director.onError(error);
    }
  }

  private frame(seconds: number): boolean {
    try {
      const startMs = isDebugging ? performance.now() : 0;
      const wantsMore = this.director.direct(seconds);
      this.draw();
      this.director.afterDraw();
      if (isDebugging)
        drawDebug(this.stage, this.scene, performance.now() - startMs, seconds * 1000);
      return wantsMore;
    } catch (error) {
      this.director.onError(error);
      return false;
    }
  }

  private draw(): void {
    const { scene, person } = this;
    const isHandsOn = this.player === person && this.director.takesInput();
    scene.draw(isHandsOn ? person.read(scene.state) : undefined);
    if (isHandsOn) person.controls?.draw?.(this.stage.painter, scene.state);
  }
}
