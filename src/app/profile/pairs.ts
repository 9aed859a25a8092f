// The tally between two named people, whichever seat each took. It is computed from the runs.
import type { Mode } from '../../contract/listing';
import type { Figure } from '../../contract/presentation';
import { t } from '../../i18n';
import { formatNumber, isolate } from '../../i18n/format';
import { newestFirst } from '../../storage/career';
import type { RunRecord } from '../../storage/records';
import { cleanName } from '../navigation/challenge-codes';

export interface Pair {
  key: string;
  title: string;
  /** Each one's wins. */
  figures: Figure[];
}

interface Side {
  /** The same however the name is capitalised, and "" for a seat with no name. */
  key: string;
  name: string;
  wins: number;
}

/** A run's seats in the order of their names, or none if nobody gave one. */
function sidesOf(mode: Mode, { options, stats }: RunRecord): Side[] {
  const seats = mode.options.filter((option) => option.kind === 'name');
  const sides = seats.map(({ id, label, winsStat }) => {
    const name = cleanName(options[id] ?? '');
    return {
      key: name.normalize().toLowerCase(),
      name: name || label(),
      wins: stats[winsStat] ?? 0,
    };
  });
  if (sides.every(({ key }) => key === '')) return [];
  return sides.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
}

function keyOf(sides: Side[]): string {
  return sides.map(({ key }) => key).join('\n');
}

function describePair(key: string, sides: Side[]): Pair {
  const [first = '', second = ''] = sides.map(({ name }) => isolate(name));
  const figures = sides.map(({ name, wins }) => ({
    label: t('scores.wonBy', { name: isolate(name) }),
    value: formatNumber(wins),
  }));
  return { key, title: t('scores.pair', { first, second }), figures };
}

/** Every pair that has finished a match. The latest comes first, with its names as they were last written. */
export function pairsOf(mode: Mode, runs: readonly RunRecord[]): Pair[] {
  const totals = new Map<string, Side[]>();
  for (const run of newestFirst(runs)) {
    const sides = sidesOf(mode, run);
    if (!sides.some(({ wins }) => wins > 0)) continue;
    const total = totals.get(keyOf(sides));
    if (total) total.forEach((side, index) => (side.wins += sides[index]?.wins ?? 0));
    else totals.set(keyOf(sides), sides);
  }
  return [...totals].map(([key, sides]) => describePair(key, sides));
}

/** The tally of the two who played a run. */
export function pairOf(mode: Mode, runs: readonly RunRecord[], run: RunRecord): Pair | undefined {
  const wanted = keyOf(sidesOf(mode, run));
  return pairsOf(mode, runs).find(({ key }) => key === wanted);
}
