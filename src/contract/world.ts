import type { SongVariation } from '../engine/audio/song';
import type { Color } from '../engine/render/colors';
import type { Layer, Tint } from '../engine/render/scenery/layers';
import { mapTable } from '../engine/sim/list';

/** A place to play in: all data. It stays dark in the dark theme, and gets daylight in the light one. */
export interface World {
  /** Unique within its game. */
  id: string;
  /** Painted once, behind play. The first layer is a sky. */
  scenery: readonly Layer[];
  /** The colours of play that differ here from the theme's, in six-digit hex. */
  palette?: Partial<Record<Color, Tint>>;
  music: SongVariation;
}

export interface Worlds<State> {
  all: readonly World[];
  /** The colours of whatever can hurt or be caught. A test holds each at 3:1 against every world. */
  contrastColors: readonly Color[];
  /** Asked again after each tick that had events. */
  of(state: State): World;
}

/** A world as a content table holds it, under its id. */
export type Place = Omit<World, 'id'>;

/** Paler by night and deeper by day than the menus' colours, which lets the skies be richer. */
const PALETTE: World['palette'] = {
  dim: ['#b9c1de', '#444a63'],
  coral: ['#ff8f70', '#a02a0c'],
  amber: ['#ffa552', '#843e00'],
  gold: ['#ffd166', '#754800'],
  mint: ['#7bf1a8', '#0b5a31'],
  sky: ['#4cc9f0', '#06557a'],
  violet: ['#b3a6ff', '#4d34b8'],
  orchid: ['#f29dff', '#86198f'],
  rose: ['#ff85ac', '#a01445'],
};

export function createWorlds<Id extends string>(places: Record<Id, Place>): Record<Id, World> {
  return mapTable(places, (place, id) => ({
    ...place,
    id,
    palette: { ...PALETTE, ...place.palette },
  }));
}
