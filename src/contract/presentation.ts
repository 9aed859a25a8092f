// The part of the contract that faces the player: controls in; picture, sound and words out.
import type { Song } from '../engine/audio/song';
import type { Sound } from '../engine/audio/synth';
import type { Insets } from '../engine/render/camera';
import type { BadgeLook, Color } from '../engine/render/colors';
import type { Painter } from '../engine/render/painter';
import type { Rect, Size } from '../engine/sim/body';
import type { Controls, ControlsContext } from './controls';
import type { Offer } from './offers';
import type { View, ViewContext } from './view';
import type { Worlds } from './world';

/** How the play screen is arranged around the field. */
interface Staging<State> {
  /** The field is wide, and turns a quarter to fill an upright screen. */
  turnsWithScreen: boolean;
  /** The world has no edge, and the field is only the part in view: it keeps its area and takes the screen's shape. */
  scrolls?: boolean;
  /** Room round the field for the HUD and the thumbs. Play is clipped there; the controls draw in it. */
  insets?(screen: Size, state: State): Insets;
  /** The insets are shaded, as a deck for the thumbs. */
  shadesInsets?: boolean;
  /** Where banners and the count-in begin, as a share of the screen's height: clear of play. */
  wordsTop: { upright: number; sideways: number };
  /** How long things move on behind the result. */
  lingerSeconds: number;
}

export interface Soundtrack<State> {
  /** Every effect, so that they can be synthesised before they are needed. */
  sounds: Readonly<Record<string, Sound>>;
  song: Song;
  /** From 0 to 1: drives the music. Asked many times a second. */
  tension(state: State): number;
}

/** The words over the field. Asked for again only after a tick that had events. */
export interface Hud {
  /** Where the run stands, as "Level 14". Home shows it beside Continue too. */
  status: string;
  /** A passing reward, as "combo ×6". */
  bonus?: string;
  lives?: number;
  /** A boss's health, from 0 to 1: a bar along the HUD. */
  meter?: number;
}

export interface Figure {
  label: string;
  value: string;
}

/** What the result screen says beside the score. */
export interface Outcome {
  title: string;
  /** The title is shown large and in gold. */
  isWin?: boolean;
  /** One or two. The app adds the time played. */
  figures: readonly Figure[];
}

/** A perk, upgrade or power, as the sheets name it. */
export interface Item {
  name: string;
  description?: string;
  badge?: BadgeLook;
}

export interface OfferCard extends Item {
  /** One of the offer's choices. */
  id: string;
  /** What it costs, on a line of its own. */
  drawback?: string;
  /** In gold: what it pairs with, or replaces. */
  note?: string;
  /** A small button under the cards, as for a reroll. */
  isMinor?: boolean;
}

export interface OfferSheet {
  title: string;
  detail?: string;
  /** Shows the game's ladder above the cards, with so many rungs beaten. */
  rungsBeaten?: number;
  /** With two players: the colour of the one who picks, and a picture within 32 units each way. */
  picker?: { color: Color; draw(this: void, painter: Painter): void };
  cards: readonly OfferCard[];
}

/** For a game with choices that last a run. */
export interface Upgrades<State> {
  describeOffer(state: State, offer: Offer): OfferSheet;
  /** What has been picked so far, for the pause and result sheets. */
  held(state: State): readonly Item[];
}

export interface GuideEntry {
  name: string;
  description: string;
  /** Draws the thing about the world's origin, within 32 units each way. */
  draw(this: void, painter: Painter): void;
}

export interface Guide {
  steps: readonly string[];
  /** What each key does. The app adds the keys that start and pause every game. */
  keys: readonly string[];
  sections: readonly { title: string; entries: readonly GuideEntry[] }[];
}

/** The scene that the bot plays for a few seconds on the game's home card. */
export interface Showcase<State> {
  state: State;
  /** The part of the field to fill the card with. Cards are between 4:1 and about square. */
  part: Rect;
}

export interface Presentation<State, Input, Event> {
  staging: Staging<State>;
  soundtrack: Soundtrack<State>;
  worlds: Worlds<State>;
  upgrades?: Upgrades<State>;
  /** By an option's id: draws one of its values about the world's origin, within 48 × 32 units each way. */
  optionPictures?: Readonly<Record<string, (painter: Painter, value: string) => void>>;
  createControls(state: State, context: ControlsContext): Controls<State, Input>;
  createView(state: State, context: ViewContext): View<State, Input, Event>;
  /** `card` is the card's size in CSS pixels. */
  createShowcase(card: Size): Showcase<State>;
  createGuide(): Guide;
  /** What to do, in a line. Before a run starts, it takes the place of the HUD's status. */
  aim?(): string;
  hud(state: State): Hud;
  outcome(state: State): Outcome;
}
