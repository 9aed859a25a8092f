// The one contract between a game and the app. A game is data and a few factories.
import type { Song } from '../engine/audio/music';
import type { Sound } from '../engine/audio/synth';
import type { Painter } from '../engine/render/painter';
import type { Color } from '../engine/render/palette';
import type { Rect, Size } from '../engine/sim/body';
import type { BaseState, Bot, Rules } from './game-rules';
import type { Controls, ControlsContext, Hud, Outcome, View, ViewContext } from './game-surface';

/** One of a few values. The player's last pick is remembered. */
export interface ChoiceOption {
  kind: 'choice';
  /** Also its name in a link. */
  id: string;
  label: string;
  choices: readonly { value: string; label: string }[];
  initial: string;
}

/**
 * The level to start from, "1" and up. The stat `stars<n>` holds the stars won on level n, and
 * any star opens the next level.
 */
export interface LevelOption {
  kind: 'level';
  id: string;
  label: string;
  sets: readonly { name: string; levels: readonly string[] }[];
}

/** A level of the player's own, as its kit encodes it. */
export interface LayoutOption {
  kind: 'layout';
  id: string;
  kit: LevelKit;
}

export type Option = ChoiceOption | LevelOption | LayoutOption;

/** What the editor needs to paint a game's levels. Cells are one character each, row by row. */
export interface LevelKit {
  columns: number;
  rows: number;
  /** A cell's size in world units. */
  cell: Size;
  /** The first is the empty cell. */
  brushes: readonly { cell: string; name: string }[];
  drawCell(painter: Painter, cell: string, centreX: number, centreY: number): void;
  /** Why these cells cannot be played, in words for the player. */
  findProblem(cells: string): string | undefined;
  /** Text that is safe in a link as it is. */
  encode(cells: string): string;
  /** Throws an error whose message tells the player what is wrong with the code. */
  decode(code: string): string;
}

export interface Mode {
  id: string;
  name: string;
  description: string;
  options: readonly Option[];
  /** Its seed comes from the player's date. */
  isDaily?: boolean;
  /** Two people sit at the two ends: words face each of them, and the view draws the score. */
  isFaceToFace?: boolean;
  /** It has no table of best scores. These lifetime figures stand in its place. */
  tally?: readonly Statistic[];
}

/** A stat over all runs: added up, or the best of any one run. */
export interface Measure {
  stat: string;
  over: 'total' | 'best';
}

export interface Statistic extends Measure {
  label: string;
  /** Shows a total as a percentage of this other stat's total. */
  percentOf?: string;
}

export interface Achievement extends Measure {
  name: string;
  description: string;
  goal: number;
}

export interface GuideEntry {
  name: string;
  description: string;
  /** Draws the thing about the world's origin, within 32 units each way. */
  draw(painter: Painter): void;
}

export interface Guide {
  steps: readonly string[];
  sections: readonly { title: string; entries: readonly GuideEntry[] }[];
}

/** The scene that the bot plays for a few seconds on the game's home card. */
export interface Showcase<State> {
  state: State;
  /** The part of the field to fill the card with. Cards are between 4:1 and about square. */
  part: Rect;
}

export interface Game<State extends BaseState = BaseState, Input = unknown, Event = unknown> {
  /** Its address, and the `data-game` of the element behind the canvas, for its own CSS. */
  id: string;
  name: string;
  tagline: string;
  accent: Color;
  /** Its field is wide, and turns a quarter to fill an upright screen. */
  turnsWithScreen: boolean;
  /** How long things move on behind the result. */
  lingerSeconds: number;
  /** The first is the default. One with a layout option is reached through the editor. */
  modes: readonly [Mode, ...Mode[]];
  /** Choices about its controls. They never reach the rules. */
  preferences: readonly ChoiceOption[];
  statistics: readonly Statistic[];
  achievements: readonly Achievement[];
  guide: Guide;
  /** Every effect, so that they can be synthesised before they are needed. */
  sounds: Readonly<Record<string, Sound>>;
  song: Song;
  rules: Rules<State, Input, Event>;
  createControls(state: State, context: ControlsContext): Controls<State, Input>;
  createView(state: State, context: ViewContext): View<State, Input, Event>;
  createBot(seed: number): Bot<State, Input>;
  /** `card` is the card's size in CSS pixels. */
  createShowcase(card: Size): Showcase<State>;
  /** From 0 to 1: drives the music. Asked many times a second. */
  tension(state: State): number;
  hud(state: State): Hud;
  outcome(state: State): Outcome;
}
