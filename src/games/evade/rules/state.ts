import * as v from 'valibot';
import { DIFFICULTIES } from '../../../contract/difficulty';
import { baseStateEntries } from '../../../contract/rules';
import { bodyEntries, count, countsOf, missileEntries, real } from '../../../engine/sim/schema';
import { MISSILE_IDS } from '../content/missiles';
import { PLANE_IDS } from '../content/planes';
import { POWER_IDS } from '../content/powers';
import { TWIST_IDS } from '../content/twists';

/** What a run counts for its stats. `crashed` and `outlasted` count missiles. */
export const COUNTS = [
  'seconds',
  'stars',
  'powers',
  'nearMisses',
  'crashed',
  'outlasted',
  'longestChain',
] as const;

const missile = v.object({
  ...missileEntries,
  kind: v.picklist(MISSILE_IDS),
  /** Within a near miss of the plane. It scores as it leaves. */
  isGrazing: v.boolean(),
  isGone: v.boolean(),
});

const pickup = v.object({
  x: real,
  y: real,
  kind: v.picklist(['star', ...POWER_IDS]),
  lifeTicks: count,
});

export const schema = v.object({
  ...baseStateEntries,
  difficulty: v.picklist(DIFFICULTIES),
  /** Only a daily has one. */
  twist: v.nullable(v.picklist(TWIST_IDS)),
  /** `bank` is 0 in level flight and 1 in the tightest turn, either way. */
  plane: v.object({ ...bodyEntries, kind: v.picklist(PLANE_IDS), heading: real, bank: real }),
  /** The last input, and how long it has been the same. */
  held: v.object({ turn: real, ticks: count }),
  /** When each life was lost. */
  hitSeconds: v.array(count),
  /** How long ago the plane was shot down; 0 while it flies. */
  downTicks: count,
  missiles: v.array(missile),
  launchTicks: count,
  /** How many kinds of missile have joined. */
  kindsSeen: count,
  pickups: v.array(pickup),
  powerTicks: countsOf(POWER_IDS),
  /** Where the last flares were dropped. */
  flares: v.object({ x: real, y: real }),
  chain: count,
  chainTicks: count,
  counts: countsOf(COUNTS),
});

export type State = v.InferOutput<typeof schema>;
export type Missile = State['missiles'][number];
export type Pickup = State['pickups'][number];
