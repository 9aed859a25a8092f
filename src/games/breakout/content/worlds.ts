// One world for each set.
import { createWorlds } from '../../../contract/world';
import { EARLY_PLACES } from './worlds-early';
import { LATE_PLACES } from './worlds-late';

export const WORLDS = createWorlds({ ...EARLY_PLACES, ...LATE_PLACES });

export type WorldId = keyof typeof WORLDS;
