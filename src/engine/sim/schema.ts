// Parts for the schema that validates a game's saved state.
import * as v from 'valibot';

export const real = v.pipe(v.number(), v.finite());
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const bodyEntries = { x: real, y: real, previousX: real, previousY: real };
export const movingBodyEntries = { ...bodyEntries, velocityX: real, velocityY: real };
export const missileEntries = {
  ...bodyEntries,
  heading: real,
  fuelTicks: count,
  isLocked: v.boolean(),
};

/** A count for each id. One that a save lacks is 0, so new content needs no migration. */
export function countsOf<Id extends string>(
  ids: readonly Id[],
): v.GenericSchema<unknown, Record<Id, number>> {
  return v.object(v.entriesFromList(ids, v.optional(count, 0))) as never;
}
