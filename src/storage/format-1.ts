import * as v from 'valibot';

/** Only the members that change. `readRecord` validates the rest once they are migrated. */
const format1Schema = v.looseObject({
  format: v.literal(1),
  scoreToBeat: v.optional(v.number()),
  suspended: v.optional(v.object({ state: v.string() })),
});

/** Turns a format 1 record into format 2, and returns any other value as it is. */
export function migrateFormat1(value: unknown): unknown {
  if (!v.is(format1Schema, value)) return value;
  if (value.kind !== 'run') return { ...value, format: 2 };
  const { scoreToBeat, suspended, ...run } = value;
  const hasChallenge = scoreToBeat !== undefined;
  return {
    ...run,
    format: 2,
    rulesVersion: 1,
    isSeedFixed: hasChallenge,
    ...(hasChallenge && run.isSlow === true && { isSlowFixed: true }),
    ...(run.day !== undefined && { predatesMedals: true }),
    ...(hasChallenge && { challenge: { score: scoreToBeat, rulesVersion: 1 } }),
    ...(suspended && { suspended: { version: 1, state: suspended.state } }),
  };
}
