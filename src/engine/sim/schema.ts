import * as v from 'valibot';

/** Pieces for the schema that vouches for a game's saved state. */
export const real = v.pipe(v.number(), v.finite());
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const length = v.pipe(real, v.minValue(1));

export const bodyEntries = { x: real, y: real, previousX: real, previousY: real };
export const movingBodyEntries = { ...bodyEntries, velocityX: real, velocityY: real };
export const missileEntries = {
  ...bodyEntries,
  heading: real,
  fuelTicks: count,
  isLocked: v.boolean(),
};

export const baseStateEntries = {
  tick: count,
  score: count,
  isOver: v.boolean(),
  field: v.object({ width: length, height: length }),
  random: real,
};
