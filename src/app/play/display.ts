import type { Game } from '../../contract/game';
import { hudStripHeight } from '../../contract/hud-strip';
import type { BaseState } from '../../contract/rules';
import type { Feedback } from '../../contract/view';
import type { SoundOutput } from '../../engine/audio/speaker';
import type { Camera } from '../../engine/render/camera';
import { Stage } from '../../engine/render/stage';
import type { Size } from '../../engine/sim/body';
import { isMotionReduced } from '../platform/appearance';
import { chosenLooks, setting } from '../profile/settings';
import { createFeedback } from './feedback';
import { HudWriter } from './hud';
import { Renderer } from './renderer';
import { Scenery } from './scenery';

const SAVER_PARTICLE_SHARE = 0.4;

/** What lies round the field, as CSS border widths. */
function marginsOf({ frame, screen }: Camera): string {
  const { x, y, width, height } = frame;
  const margins = [y, screen.width - x - width, screen.height - y - height, x];
  return margins.map((pixels) => `${Math.max(0, pixels)}px`).join(' ');
}

/** The play screen's output: its canvas fitted to the screen, and the words over it. */
export class Display {
  readonly stage: Stage;
  readonly scenery: Scenery;
  readonly camera: Camera;
  readonly hud: HudWriter;
  readonly feedback: Feedback;
  /** The size that the field was last fitted to. */
  screen: Size;

  constructor(
    private readonly game: Game,
    private readonly root: HTMLElement,
    soundOutputs?: readonly SoundOutput[],
  ) {
    this.stage = new Stage(root.querySelector('canvas:not(.scenery)') as HTMLCanvasElement);
    this.scenery = new Scenery(root.querySelector('.scenery') as HTMLCanvasElement, this.stage);
    this.camera = this.stage.painter.camera;
    this.hud = new HudWriter(root);
    this.feedback = createFeedback(this.hud, this.camera, soundOutputs);
    this.screen = { ...this.stage.bounds };
  }

  /** Takes the stage's present size, and says how it differs from the last. */
  measure(): 'same' | 'resized' | 'rotated' {
    const { width, height } = this.stage.bounds;
    const before = this.screen;
    if (width === before.width && height === before.height) return 'same';
    this.screen = { width, height };
    return width > height === before.width > before.height ? 'resized' : 'rotated';
  }

  fit(state: BaseState): void {
    const { staging } = this.game.presentation;
    const { turnsWithScreen, wordsTop } = staging;
    const { screen, root } = this;
    const insets = staging.insets?.(screen, state);
    if (staging.scrolls) this.camera.showArea(screen, state.field, insets);
    else this.camera.showField(screen, state.field, turnsWithScreen, insets);
    const share = screen.width > screen.height ? wordsTop.sideways : wordsTop.upright;
    root.style.setProperty('--deck', marginsOf(this.camera));
    root.style.setProperty('--hud-height', `${hudStripHeight(screen)}px`);
    root.style.setProperty('--words-top', `${share * 100}%`);
  }

  createRenderer(state: BaseState): Renderer {
    this.fit(state);
    return new Renderer(this.game, state, this.stage, this.feedback);
  }

  applySettings({ effects }: Renderer): void {
    effects.density = setting('batterySaver') ? SAVER_PARTICLE_SHARE : 1;
    effects.isMotionReduced = isMotionReduced();
    this.stage.painter.looks = chosenLooks();
  }

  /** The field was shaped for the other way up, so it is shown small. */
  get isFieldCramped(): boolean {
    const { extent, screen } = this.camera;
    return extent.width > extent.height !== screen.width > screen.height;
  }
}
