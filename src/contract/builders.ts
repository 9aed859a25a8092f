// Each builder finds its words in the game's catalogue by id. An id with no words is a type error.
import type { Sprite } from '../engine/render/painter';
import { t as appText } from '../i18n';
import type { Text, Translate } from '../i18n/translate';
import type { Achievement, Goal, Measure, Statistic } from './career';
import { DIFFICULTIES, DIFFICULTY_ID } from './difficulty';
import type { ChoiceOption, Mode } from './listing';
import type { GuideEntry } from './presentation';

/** Relaxed, Normal and Fierce, the same in every game. The rules read it with `difficultyIn`. */
export const DIFFICULTY_OPTION: ChoiceOption = {
  kind: 'choice',
  id: DIFFICULTY_ID,
  label: appText.lazy('difficulty.label'),
  choices: DIFFICULTIES.map((value) => ({ value, label: appText.lazy(`difficulty.${value}`) })),
  initial: 'normal',
  ranksApart: true,
};

/** What stands between a prefix and a suffix in the keys that have both. */
type Between<
  Key,
  Prefix extends string,
  Suffix extends string,
> = Key extends `${Prefix}${infer Id}${Suffix}` ? Id : never;

interface Builders<Key extends string, Stat extends string> {
  /** Words: `mode.<id>.name` and `.description`. Unless told otherwise, it ranks scores. */
  mode(
    this: void,
    id: Between<Key, 'mode.', '.name'>,
    details: Partial<Mode> & Pick<Mode, 'rulesVersion'>,
  ): Mode;
  /** Words: `option.<id>.label`, and `option.<id>.<value>` for each value. */
  choice<
    Id extends Between<Key, 'option.', '.label'>,
    Value extends Between<Key, `option.${Id}.`, ''>,
  >(
    this: void,
    id: Id,
    values: readonly Value[],
    initial: Value,
  ): ChoiceOption;
  /** Words: `option.<id>.label`, and `<id>.<value>.name` and `.description` for each value. `table` gives their ranks. */
  describedChoice<
    Id extends Between<Key, 'option.', '.label'>,
    Value extends Between<Key, `${Id}.`, '.description'>,
  >(
    this: void,
    id: Id,
    values: readonly Value[],
    initial: Value,
    table?: Partial<Record<Value, { rank?: number }>>,
  ): ChoiceOption;
  /** Words: `statistic.<stat>`. */
  statistic(
    this: void,
    stat: Stat & Between<Key, 'statistic.', ''>,
    over: Measure['over'],
    percentOf?: Stat,
  ): Statistic<Stat>;
  /** Words: `achievement.<id>.name` and `.description`, which is given `goal`. */
  achievement(
    this: void,
    id: Between<Key, 'achievement.', '.name'>,
    stat: Stat,
    over: Measure['over'],
    goal: number,
  ): Achievement<Stat>;
  /** Words: `goal.<stat>`, which is given `goal`, so one message serves every step. */
  goal(
    this: void,
    stat: Stat & Between<Key, 'goal.', ''>,
    over: Measure['over'],
    goal: number,
  ): Goal<Stat>;
  /** Words: `<subject>.name` and `.description`. */
  guideEntry(
    this: void,
    subject: Between<Key, '', '.description'>,
    picture: Sprite | GuideEntry['draw'],
  ): GuideEntry;
}

export function createBuilders<Key extends string, Stat extends string>(
  t: Translate<Key>,
): Builders<Key, Stat> {
  const text = (key: string, values?: Record<string, number>): Text => t.lazy(key as Key, values);
  return {
    mode: (id, details) => ({
      id,
      name: text(`mode.${id}.name`),
      description: text(`mode.${id}.description`),
      ranking: { kind: 'scores' },
      options: [],
      ...details,
    }),
    choice: (id, values, initial) => ({
      kind: 'choice',
      id,
      label: text(`option.${id}.label`),
      choices: values.map((value) => ({ value, label: text(`option.${id}.${value}`) })),
      initial,
    }),
    describedChoice: (id, values, initial, table) => ({
      kind: 'choice',
      id,
      label: text(`option.${id}.label`),
      choices: values.map((value) => ({
        value,
        label: text(`${id}.${value}.name`),
        description: text(`${id}.${value}.description`),
        rank: table?.[value]?.rank,
      })),
      initial,
    }),
    statistic: (stat, over, percentOf) => ({
      stat,
      over,
      percentOf,
      label: text(`statistic.${stat}`),
    }),
    achievement: (id, stat, over, goal) => ({
      id,
      stat,
      over,
      goal,
      name: text(`achievement.${id}.name`),
      description: text(`achievement.${id}.description`, { goal }),
    }),
    goal: (stat, over, goal) => ({ stat, over, goal, description: text(`goal.${stat}`, { goal }) }),
    guideEntry: (subject, picture) => ({
      name: text(`${subject}.name`)(),
      description: text(`${subject}.description`)(),
      draw:
        typeof picture === 'function' ? picture : (painter) => painter.stamp(picture, 0, 0, 1, 1.2),
    }),
  };
}
