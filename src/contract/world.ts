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

/** What is a world's own, in a game whose worlds share a palette. */
export type Place = Pick<World, 'scenery' | 'music'>;

export function createWorlds<Id extends string>(
  places: Record<Id, Place>,
  palette: World['palette'],
): Record<Id, World> {
  return mapTable(places, (place, id) => ({ id, palette, ...place }));
}
