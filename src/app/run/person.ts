import { createPads, pollPads } from '../../engine/input/gamepads';
import { isPlayKey, Keys } from '../../engine/input/keys';
import { Pointers } from '../../engine/input/pointers';
import type { Stage } from '../../engine/render/stage';
import type { Game } from '../../games/game';
import type { BaseState } from '../../games/game-rules';
import type { Controls } from '../../games/game-surface';
import { preferencesFor } from '../settings';
import type { Player } from './scene';

/** The people at the device: fingers, mouse, keys and gamepads, read through a game's controls. */
export class Person implements Player {
  controls: Controls<BaseState, unknown> | undefined;
  private readonly keys = new Keys();
  private readonly pads = createPads();
  private readonly pointers: Pointers;
  /** Asking for gamepads makes garbage, so a frame asks only while there may be one. */
  private mayHavePad = true;

  constructor(
    private readonly game: Game,
    private readonly stage: Stage,
  ) {
    this.pointers = new Pointers(stage.bounds);
  }

  /** `onTouch` follows every pointer event; `onKey` a play key, and says whether it is wanted. */
  listen(
    surface: HTMLElement,
    onTouch: () => void,
    onKey: (code: string) => boolean,
    signal: AbortSignal,
  ): void {
    this.pointers.listen(surface, signal);
    for (const type of ['pointerdown', 'pointermove', 'pointerup']) {
      surface.addEventListener(type, onTouch, { signal });
    }
    addEventListener(
      'keydown',
      (event) => {
        if (!isPlayKey(event) || !onKey(event.code)) return;
        event.preventDefault();
        this.keys.press(event.code);
      },
      { signal },
    );
    addEventListener('keyup', (event) => this.keys.lift(event.code), { signal });
    addEventListener('gamepadconnected', () => (this.mayHavePad = true), { signal });
  }

  /** Lays the controls out for the present screen and preferences. */
  takeControls(state: BaseState): void {
    const { keys, pads, game } = this;
    const { camera } = this.stage.painter;
    this.letGo();
    this.controls = game.createControls(state, {
      camera,
      keys,
      pads,
      preferences: preferencesFor(game),
    });
    this.pointers.zones = this.controls.zones;
  }

  isSeatHeld(seat: number | undefined): boolean {
    return this.pointers.zones.some((zone) => zone.seat === seat && zone.isHeld);
  }

  isEverySeatHeld(): boolean {
    return this.pointers.zones.every(({ seat }) => this.isSeatHeld(seat));
  }

  letGo(): void {
    this.pointers.clear();
    this.keys.clear();
  }

  beginFrame(): void {
    // Plain HTTP has no gamepads in some browsers.
    if (this.mayHavePad) this.mayHavePad = 'getGamepads' in navigator && pollPads(this.pads);
  }

  read(state: BaseState): unknown {
    return this.controls?.read(state);
  }

  endTick(): void {
    this.pointers.endTick();
    this.keys.endTick();
    this.pads[0].endTick();
    this.pads[1].endTick();
  }
}
