import { idsOf } from '../../../engine/sim/list';
import { power } from '../../../engine/sim/portable';
import { BASE_VALUES, type Modifier, type Modifiers } from '../content/modifiers';
import { PERKS } from '../content/perks';
import { PICKUPS } from '../content/pickups';
import type { State } from './state';

/** A perk or a pickup that changes one value. */
interface Source {
  rankIn(state: State): number;
  addend: number;
  factor: number;
}

function findSources<Id extends string>(
  modifier: Modifier,
  table: Record<Id, Modifiers>,
  rankOf: (state: State, id: Id) => number,
): Source[] {
  return idsOf(table)
    .map((id) => ({
      rankIn: (state: State) => rankOf(state, id),
      addend: table[id].adds?.[modifier] ?? 0,
      factor: table[id].multiplies?.[modifier] ?? 1,
    }))
    .filter(({ addend, factor }) => addend !== 0 || factor !== 1);
}

/** Found once, so that reading a value in each tick does not search every table. */
const SOURCES = Object.fromEntries(
  idsOf(BASE_VALUES).map((modifier) => [
    modifier,
    [
      ...findSources(modifier, PERKS, ({ perks }, id) => perks[id]),
      ...findSources(modifier, PICKUPS, ({ timers }, id) => Number(timers[id] > 0)),
    ],
  ]),
) as Record<Modifier, Source[]>;

/** A value as the run's perks and running pickups leave it. The rules know them only by this. */
export function modified(state: State, modifier: Modifier): number {
  let sum = BASE_VALUES[modifier];
  let product = 1;
  for (const source of SOURCES[modifier]) {
    const rank = source.rankIn(state);
    sum += source.addend * rank;
    product *= power(source.factor, rank);
  }
  return sum * product;
}

export function isOn(state: State, modifier: Modifier): boolean {
  return modified(state, modifier) > 0;
}
