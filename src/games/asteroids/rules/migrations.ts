import type { Migration } from '../../../contract/rules';

/** Version 2 renames `tally` to `counts`, and keeps the time played in the base state. */
const toVersion2: Migration = ({ tally, ...state }) => {
  const { ticks, ...counts } = tally as Record<string, number>;
  return { ...state, playedTicks: ticks, counts };
};

export const migrations: readonly Migration[] = [toVersion2];
