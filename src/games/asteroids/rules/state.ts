import * as v from 'valibot';
import { baseStateEntries } from '../../../contract/rules';
import {
  count,
  countsOf,
  missileEntries,
  movingBodyEntries,
  real,
} from '../../../engine/sim/schema';
import { ENEMY_KINDS } from '../content/enemies';
import { MODE_IDS } from '../content/modes';
import { PICKUP_KINDS, POWER_IDS } from '../content/pickups';
import { ROCK_SIZES } from '../content/rocks';

/** What a run counts for its stats. An enemy's kind counts those destroyed. */
export const COUNTS = [
  ...ENEMY_KINDS,
  'shots',
  'hits',
  'rocks',
  'pickups',
  'jumps',
  'missileHits',
  'missilesShot',
  'missilesLured',
  'flawlessRounds',
] as const;

/** Far beyond any real run, and small enough that a damaged save cannot exhaust memory. */
const LIMIT = 5000;
const bounded = v.pipe(real, v.minValue(1), v.maxValue(LIMIT));

const ship = v.object({
  ...movingBodyEntries,
  heading: real,
  previousHeading: real,
  /** How hard the engine burns, from 0 to 1, and which way it pushes. */
  thrust: real,
  course: real,
  isFlying: v.boolean(),
  /** How long it has been a wreck. */
  downTicks: count,
  safeTicks: count,
  gunCooldownTicks: count,
  missileCooldownTicks: count,
  jumpCooldownTicks: count,
  powerTicks: countsOf(POWER_IDS),
});

/** Rocks and enemies carry their own generators, so a wave unfolds the same in any order. */
const targetEntries = { ...movingBodyEntries, heading: real, id: count, random: real };

const rock = v.object({
  ...targetEntries,
  size: v.picklist(ROCK_SIZES),
  spin: real,
  outline: v.object({
    corners: v.pipe(v.array(v.object({ x: real, y: real })), v.minLength(3)),
    radius: bounded,
  }),
  isBroken: v.boolean(),
});

const enemy = v.object({
  ...targetEntries,
  kind: v.picklist(ENEMY_KINDS),
  health: count,
  /** Until this runs out it is only a warning mark: it can neither hurt nor be hurt. */
  warningTicks: count,
  ageTicks: count,
  reloadTicks: count,
  volleys: count,
});

const shotEntries = { ...movingBodyEntries, lifeTicks: count };

const bullet = v.object({
  ...shotEntries,
  seat: count,
  isPiercing: v.boolean(),
  hits: count,
});

const pickup = v.object({ ...shotEntries, kind: v.picklist(PICKUP_KINDS) });

export const schema = v.object({
  ...baseStateEntries,
  field: v.object({ width: bounded, height: bounded }),
  mode: v.picklist(MODE_IDS),
  seed: count,
  /** Ships left, those in flight included. */
  lives: count,
  round: v.pipe(bounded, v.integer()),
  /** The pause after a round; 0 during one. */
  restTicks: count,
  /** The enemies that have come in this round, and the wait for the next. */
  arrivals: count,
  arrivalTicks: count,
  livesEarnedInRound: count,
  isRoundFlawless: v.boolean(),
  nextId: count,
  ships: v.pipe(v.array(ship), v.minLength(1), v.maxLength(2)),
  rocks: v.array(rock),
  enemies: v.array(enemy),
  bullets: v.array(bullet),
  missiles: v.array(v.object({ ...missileEntries, seat: count, targetId: count })),
  enemyShots: v.array(v.object(shotEntries)),
  enemyMissiles: v.array(v.object(missileEntries)),
  pickups: v.array(pickup),
  counts: countsOf(COUNTS),
});

export type State = v.InferOutput<typeof schema>;
export type Ship = State['ships'][number];
export type Rock = State['rocks'][number];
export type Enemy = State['enemies'][number];
export type Bullet = State['bullets'][number];
export type PlayerMissile = State['missiles'][number];
export type Pickup = State['pickups'][number];
export type Target = Rock | Enemy;
