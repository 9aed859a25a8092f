// The part of the contract that faces the player: controls in, picture and sound out.
import type { Sound } from '../engine/audio/synth';
import type { Pads } from '../engine/input/gamepads';
import type { Keys } from '../engine/input/keys';
import type { Zone } from '../engine/input/zone';
import type { Camera } from '../engine/render/camera';
import type { Effects } from '../engine/render/effects';
import type { Painter } from '../engine/render/painter';

export interface Preferences {
  isLeftHanded: boolean;
  /** How far a dragged thing moves for the finger's travel; 1 is the game's own feel. */
  dragSensitivity: number;
  /** A valid value for each of the game's own `preferences`, by id. */
  choices: Readonly<Record<string, string>>;
}

export interface ControlsContext {
  camera: Camera;
  keys: Keys;
  pads: Pads;
  preferences: Preferences;
}

/** Shown until the first touch, where the thumb should go. */
export interface Hint {
  /** `near` and `far` are the field's two ends: bottom and top upright, left and right sideways. */
  place: 'bottom' | 'bottom-left' | 'bottom-right' | 'near' | 'far';
  gesture: 'drag' | 'stick' | 'tap';
  touch: string;
  /** The same for a keyboard and mouse. */
  keys: string;
  /** With two players: whose hint it is. It turns to "Ready" while that seat holds a finger down. */
  seat?: number;
}

/** Made again whenever the screen or a preference changes, so they may lay themselves out once. */
export interface Controls<State, Input> {
  /** A finger goes to the first zone that contains it. */
  zones: readonly Zone[];
  hints: readonly Hint[];
  /**
   * What the devices ask for now. It takes nothing from them (the engine clears them after each
   * tick), so it is also asked before each frame. It may return the same object each time.
   */
  read(state: State): Input;
  /** Draws sticks and buttons over the game. */
  draw?(painter: Painter, state: State): void;
}

/** How a view reaches the player other than by drawing. On a home card it all goes nowhere. */
export interface Feedback {
  /** `pan` runs from -1 (left) to 1; see `Camera.pan`. */
  play(sound: Sound, pan?: number, semitones?: number): void;
  buzz(milliseconds: number): void;
  /** Large words over the field for a moment, facing each player; screen readers say them too. */
  banner(title: string, detail?: string): void;
  /** Words for screen readers alone. Keep them rare. */
  announce(text: string): void;
}

export interface ViewContext {
  painter: Painter;
  effects: Effects;
  feedback: Feedback;
}

export interface Frame<Input> {
  /** How far the frame lies between the last two ticks. */
  alpha: number;
  /** The game time since the last frame. It is 0 in a still picture, which must look complete. */
  seconds: number;
  /** A person's input that no tick has taken yet: draw a dragged thing there, so it never lags. */
  pending: Input | undefined;
}

/** Owns all that is cosmetic. It reads the state and never changes it. */
export interface View<State, Input, Event> {
  react(event: Event, state: State): void;
  /** Starts on a clean canvas in world coordinates. Effects are drawn over it afterwards. */
  draw(state: State, frame: Frame<Input>): void;
  /** For `?debug`: adds every hitbox to the current path, in world coordinates. */
  traceHitboxes(state: State, path: CanvasPath): void;
}

/** The words over the field. Asked for again only after a tick that had events. */
export interface Hud {
  /** Where the run stands, as "Level 14". Home shows it beside Continue too. */
  status: string;
  /** A passing reward, as "combo ×6". */
  bonus?: string;
  lives?: number;
}

/** What the result screen says beside the score. */
export interface Outcome {
  title: string;
  /** The title is shown large and in gold. */
  isWin?: boolean;
  /** Two or three. */
  figures: readonly { label: string; value: string }[];
  /** Face to face: the title for the player at the far end. */
  farTitle?: string;
}
