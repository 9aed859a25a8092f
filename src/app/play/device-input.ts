import type { Controls, Hint } from '../../contract/controls';
import type { Game } from '../../contract/game';
import type { BaseState, Player } from '../../contract/rules';
import { createPads, pollPads } from '../../engine/input/gamepads';
import { hasModifier, Keys } from '../../engine/input/keys';
import { Pointers } from '../../engine/input/pointers';
import type { Stage } from '../../engine/render/stage';
import { preferencesFor } from '../profile/settings';

export interface InputListener {
  /** Follows every pointer event on the field. */
  onPointer(this: void): void;
  /** Follows one of the game's keys, and says whether play takes it from the page. */
  onKey(this: void, code: string): boolean;
}

/** Fingers, mouse, keys and gamepads, read through a game's controls. */
export class DeviceInput implements Player {
  private controls: Controls<BaseState, unknown> | undefined;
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

  get hints(): readonly Hint[] {
    return this.controls?.hints ?? [];
  }

  listen(surface: HTMLElement, { onPointer, onKey }: InputListener, signal: AbortSignal): void {
    this.pointers.listen(surface, signal);
    for (const type of ['pointerdown', 'pointermove', 'pointerup']) {
      surface.addEventListener(type, onPointer, { signal });
    }
    const onKeyDown = (event: KeyboardEvent): void => {
      if (hasModifier(event) || !this.controls?.keyCodes.includes(event.code)) return;
      if (onKey(event.code)) event.preventDefault();
      // Noted even in a pause, so that a key which is held as play resumes works at once.
      this.keys.press(event.code, event.repeat);
      this.pointers.ignoreMouseNudges();
    };
    addEventListener('keydown', onKeyDown, { signal });
    addEventListener('keyup', (event) => this.keys.lift(event.code), { signal });
    addEventListener('gamepadconnected', () => (this.mayHavePad = true), { signal });
  }

  /** Lays the controls out for the present screen and preferences. Held fingers keep their grip. */
  layOut(state: BaseState): void {
    const { keys, pads, game } = this;
    const { camera } = this.stage.painter;
    const preferences = preferencesFor(game.listing);
    this.controls = game.presentation.createControls(state, { camera, keys, pads, preferences });
    this.pointers.setZones(this.controls.zones);
  }

  isSeatHeld(seat: number | undefined): boolean {
    return this.pointers.zones.some((zone) => zone.seat === seat && zone.isHeld);
  }

  isEverySeatHeld(): boolean {
    return this.pointers.zones.every(({ seat }) => this.isSeatHeld(seat));
  }

  /** For a pause: fingers and keys that stay down go on when it ends. */
  suspend(): void {
    this.pointers.suspend();
    this.keys.endTick();
  }

  /** For an interruption, after which their lifts may never be reported. */
  clear(): void {
    this.pointers.clear();
    this.keys.clear();
  }

  poll(): void {
    if (this.mayHavePad) this.mayHavePad = pollPads(this.pads);
  }

  read(state: BaseState): unknown {
    return this.controls?.read(state);
  }

  /** Drops the presses and drags that have piled up. */
  endTick(): void {
    this.pointers.endTick();
    this.keys.endTick();
    for (const pad of this.pads) pad.endTick();
  }

  draw(state: BaseState): void {
    this.controls?.draw?.(this.stage.painter, state);
  }
}
