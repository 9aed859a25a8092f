// What a game keeps over all runs. None of it is stored: it is computed from the runs' stats.
import type { Painter } from '../engine/render/painter';
import type { Size } from '../engine/sim/body';
import type { Text } from '../i18n/translate';
import type { Daily } from './daily';
import type { World } from './world';

/** A stat over all runs: added up, or the best of any one run. */
export interface Measure<Stat extends string = string> {
  stat: Stat;
  over: 'total' | 'best';
}

export interface Statistic<Stat extends string = string> extends Measure<Stat> {
  label: Text;
  /** Shows a total as a percentage of this other stat's total. */
  percentOf?: Stat;
}

export interface Goal<Stat extends string = string> extends Measure<Stat> {
  description: Text;
  goal: number;
}

export interface Achievement<Stat extends string = string> extends Goal<Stat> {
  id: string;
  name: Text;
}

/** Something that a rank opens. The game itself holds it back, by `isOpenAt` or a choice's `rank`. */
export interface Unlock {
  rank: number;
  /** Says what kind of thing it is too, as "Lancer ship". */
  name: Text;
  /** If it is one of an option's choices. */
  pick?: { optionId: string; value: string };
}

export interface CampaignLevel<Stat extends string = string> {
  name: Text;
  /** Holds the stars won on it. Any star opens the next level. */
  starsStat: Stat;
  /** Draws its picture about the world's origin, within the campaign's `pictureSize`. */
  draw(this: void, painter: Painter): void;
}

/** Levels that open one after another. They are numbered from 1, through all the sets. */
export interface Campaign<Stat extends string = string> {
  sets: readonly { name: Text; world: World; levels: readonly CampaignLevel<Stat>[] }[];
  pictureSize: Size;
  /** Like stars, these are not kept from a run that a link began on a level that is still locked. */
  progressStats: readonly Stat[];
}

export interface Rung {
  name: Text;
  /** Draws its rival's face about the world's origin, within 32 units each way. */
  draw(this: void, painter: Painter, isBeaten: boolean): void;
}

/** Rivals who are beaten one after another. They are numbered from 1. */
export interface Ladder<Stat extends string = string> {
  rungs: readonly Rung[];
  /** The choice whose values are the rungs that a run may start from. Beating the one below opens each. */
  optionId: string;
  /** Holds the highest rung won. It is not kept from a run that a link began at a locked checkpoint. */
  stat: Stat;
}

export interface Career<Stat extends string = string> {
  statistics: readonly Statistic<Stat>[];
  achievements: readonly Achievement<Stat>[];
  /** Easiest first: the first three that are not yet reached are on show. */
  goals?: readonly Goal<Stat>[];
  unlocks?: readonly Unlock[];
  daily?: Daily<Stat>;
  campaign?: Campaign<Stat>;
  ladder?: Ladder<Stat>;
}
