import { idsOf } from '../../../engine/sim/list';
import { DIFFICULTY_RULES } from '../content/difficulties';
import { BASE_VALUES, type Modifier, type Modifiers } from '../content/modifiers';
import { PAIRS } from '../content/pairs';
import { PERKS } from '../content/perks';
import { PICKUPS } from '../content/pickups';
import { TWIST_IDS, TWISTS } from '../content/twists';
import type { State } from './state';

/** Anything that changes values, and how many times it applies in a run. */
interface Source {
  modifiers: Modifiers;
  timesIn(this: void, state: State): number;
}

const SOURCES: Source[] = [
  ...idsOf(DIFFICULTY_RULES).map((id): Source => ({
    modifiers: DIFFICULTY_RULES[id],
    timesIn: ({ difficulty }) => Number(difficulty === id),
  })),
  ...TWIST_IDS.map((id): Source => ({
    modifiers: TWISTS[id],
    timesIn: ({ twist }) => Number(twist === id),
  })),
  ...idsOf(PERKS).flatMap((id): Source[] => [
    { modifiers: PERKS[id], timesIn: ({ perks }) => perks[id] },
    { modifiers: PERKS[id].price ?? {}, timesIn: ({ perks }) => Math.sign(perks[id]) },
  ]),
  ...Object.values(PAIRS).map((pair): Source => ({
    modifiers: pair,
    timesIn: ({ perks }) => Math.sign(perks[pair.perks[0]] * perks[pair.perks[1]]),
  })),
  ...idsOf(PICKUPS).map((id): Source => ({
    modifiers: PICKUPS[id],
    timesIn: ({ timers }) => Math.sign(timers[id]),
  })),
];

/** Found once, so that reading a value in each tick does not search every table. */
const RECIPES = new Map(
  idsOf(BASE_VALUES).map((modifier) => {
    const terms = SOURCES.map(({ modifiers, timesIn }) => ({
      timesIn,
      addend: modifiers.adds?.[modifier] ?? 0,
      factor: modifiers.multiplies?.[modifier] ?? 1,
    }));
    return [modifier, terms.filter(({ addend, factor }) => addend !== 0 || factor !== 1)];
  }),
);

/** A value as the run's difficulty, twist, perks and pickups leave it. The rules know them only by this. */
export function modified(state: State, modifier: Modifier): number {
  let sum = BASE_VALUES[modifier];
  let product = 1;
  for (const { timesIn, addend, factor } of RECIPES.get(modifier) ?? []) {
    for (let times = timesIn(state); times > 0; times--) {
      sum += addend;
      product *= factor;
    }
  }
  return sum * product;
}

export function isOn(state: State, modifier: Modifier): boolean {
  return modified(state, modifier) > 0;
}
