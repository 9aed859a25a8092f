// One rank, earned in all games, opens content in each.

/** At this rank everything is open. Dailies, seeded links and bots play with it. */
export const TOP_RANK = 20;

/** Content with no rank is open from the start. */
export function isOpenAt(entry: { rank?: number }, rank: number): boolean {
  return (entry.rank ?? 1) <= rank;
}
