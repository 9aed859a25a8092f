// How a game's state and events become a picture and sound.
import type { Sound } from '../engine/audio/synth';
import type { Effects } from '../engine/render/effects';
import type { Painter } from '../engine/render/painter';
import type { Point } from '../engine/sim/body';

/** How a view reaches the player other than by drawing. On a home card it all goes nowhere. */
export interface Feedback {
  play(sound: Sound, semitones?: number): void;
  /** Plays from the side of the screen where a world point lies. */
  playAt(sound: Sound, at: Point, semitones?: number): void;
  vibrate(milliseconds: number): void;
  /** Large words over the field for a moment, facing each player; screen readers say them too. No words end one early. */
  banner(title: string, detail?: string): void;
  /** A line that passes in the HUD, where it covers no play. */
  cue(text: string): void;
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
  /** Drawn after the effects, for what no spark or pop-up may hide. */
  drawOverEffects?(state: State, frame: Frame<Input>): void;
  /** For `?debug`: adds every hitbox to the current path, in world coordinates. */
  traceHitboxes(state: State, path: CanvasPath): void;
}
