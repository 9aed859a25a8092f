// One world for each set.
import { createWorlds, type World } from '../../../contract/world';
import { EARLY_PLACES } from './worlds-early';
import { LATE_PLACES } from './worlds-late';

/** A little paler by night and deeper by day than the menus' colours, which lets the skies be richer. */
const PALETTE: World['palette'] = {
  coral: ['#ff8f70', '#a82f10'],
  amber: ['#ffa552', '#8c4400'],
  gold: ['#ffd166', '#754c00'],
  mint: ['#7bf1a8', '#0e6135'],
  sky: ['#4cc9f0', '#075c7e'],
  violet: ['#b3a6ff', '#553cc0'],
  rose: ['#ff85ac', '#a8184c'],
};

export const WORLDS = createWorlds({ ...EARLY_PLACES, ...LATE_PLACES }, PALETTE);

export type WorldId = keyof typeof WORLDS;
