// How fingers, keys and gamepads become a game's input.
import type { Pads } from '../engine/input/gamepads';
import type { Keys } from '../engine/input/keys';
import type { Zone } from '../engine/input/zone';
import type { Camera } from '../engine/render/camera';
import type { Painter } from '../engine/render/painter';
import type { Point } from '../engine/sim/body';

export interface Preferences {
  isLeftHanded: boolean;
  /** How far a dragged thing moves for the finger's travel; 1 is the game's own feel. */
  dragSensitivity: number;
  /** A valid value for each of the listing's `preferences`, by id. */
  choices: Readonly<Record<string, string>>;
}

export interface ControlsContext {
  camera: Camera;
  keys: Keys;
  pads: Pads;
  preferences: Preferences;
}

/** Shown until the run starts. The app sets its words beside the thumb, and keeps them on screen. */
export interface Hint {
  /** Where the thumb should go, in the stage's CSS pixels. */
  at: Point;
  /** For a drag the app shows a fingertip that sways along the screen's axis. A game draws its own sticks. */
  gesture: 'dragX' | 'dragY' | 'stick';
  touch: string;
  /** The same for a keyboard and mouse. It names every key; the app adds what starts the run. */
  keys: string;
  /** With two players: whose hint it is. It turns to "Ready" while that seat holds a finger down. */
  seat?: number;
  /** Upside down, for the player at the far end of an upright screen. */
  isFlipped?: boolean;
}

/** Made again whenever the screen or a preference changes, so they may lay themselves out once. */
export interface Controls<State, Input> {
  /** A finger goes to the first zone that contains it. */
  zones: readonly Zone[];
  /** Every `KeyboardEvent.code` that `read` asks about. These start the run and never scroll the page. */
  keyCodes: readonly string[];
  hints: readonly Hint[];
  /**
   * What the devices ask for now. It takes nothing from them (the engine clears them after each
   * tick), so it is also asked before each frame. It may return the same object each time.
   */
  read(state: State): Input;
  /** Draws sticks and buttons over the game. */
  draw?(painter: Painter, state: State): void;
}
