import * as v from 'valibot';
import { DIFFICULTIES } from '../../../contract/difficulty';
import { TOP_RANK } from '../../../contract/rank';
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
import { MATERIAL_IDS, ROCK_SIZES } from '../content/rocks';
import { MODEL_IDS } from '../content/ships';
import { TWIST_IDS } from '../content/twists';
import { UPGRADE_IDS } from '../content/upgrades';
import { BUILD } from './tuning';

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
  'bosses',
  'bestChain',
  'upgrades',
  'rams',
  'revives',
  'shipsLost',
] as const;

/** The upgrades that must recharge after they have saved a ship. */
export const RECHARGES = ['ram', 'deflector', 'zap'] as const;

/** Far beyond any real run, and small enough that a damaged save cannot exhaust memory. */
const LIMIT = 5000;
const bounded = v.pipe(real, v.minValue(1), v.maxValue(LIMIT));

const upgradeId = v.picklist(UPGRADE_IDS);
const level = v.pipe(count, v.minValue(1), v.maxValue(BUILD.mostLevel));

const ship = v.object({
  ...movingBodyEntries,
  heading: real,
  previousHeading: real,
  model: v.picklist(MODEL_IDS),
  /** Replace the list to change it: what is worked out from it is cached. */
  upgrades: v.pipe(v.array(v.object({ id: upgradeId, level })), v.maxLength(BUILD.slots)),
  /** How hard the engine burns, from 0 to 1, and which way it pushes. */
  thrust: real,
  course: real,
  isFlying: v.boolean(),
  /** How long it has been a wreck, and how long its partner has stayed beside that. */
  downTicks: count,
  reviveTicks: count,
  volleys: count,
  safeTicks: count,
  gunCooldownTicks: count,
  missileCooldownTicks: count,
  jumpCooldownTicks: count,
  powerTicks: countsOf(POWER_IDS),
  rechargeTicks: countsOf(RECHARGES),
});

/** Rocks and enemies carry their own generators, so a wave unfolds the same in any order. */
const targetEntries = {
  ...movingBodyEntries,
  heading: real,
  id: count,
  random: real,
  health: v.pipe(real, v.minValue(0)),
};

const rock = v.object({
  ...targetEntries,
  size: v.picklist(ROCK_SIZES),
  material: v.picklist(MATERIAL_IDS),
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
  /** Until this runs out it is only a warning mark: it can neither hurt nor be hurt. */
  warningTicks: count,
  ageTicks: count,
  reloadTicks: count,
  volleys: count,
  /** The heading of its next attack. */
  aim: real,
  /** A boss's phase, from 0, and where a part sits on its boss. */
  phase: count,
  mountAngle: real,
});

const seat = v.pipe(count, v.maxValue(1));
const shotEntries = { ...movingBodyEntries, lifeTicks: count };

const bullet = v.object({
  ...shotEntries,
  seat,
  kind: v.picklist(['shot', 'bolt', 'splinter', 'flame', 'bomb']),
  damage: real,
  /** How many more rocks it goes through, and how many more times it glances off. */
  pierces: count,
  bounces: count,
  /** Its next hit counts towards accuracy. */
  isAimed: v.boolean(),
  /** What it last hit, and may still be inside; -1 for nothing. */
  lastHitId: real,
});

const pickup = v.object({ ...shotEntries, kind: v.picklist(PICKUP_KINDS) });

export const noSteering = (): Record<'nose' | 'course' | 'thrust' | 'heldTicks', number> => ({
  nose: 0,
  course: 0,
  thrust: 0,
  heldTicks: 0,
});

export const schema = v.object({
  ...baseStateEntries,
  field: v.object({ width: bounded, height: bounded }),
  mode: v.picklist(MODE_IDS),
  difficulty: v.picklist(DIFFICULTIES),
  seed: count,
  /** Upgrades that need a higher rank are never offered. */
  rank: v.optional(count, TOP_RANK),
  /** A daily's twist, and those of its rounds that have cost a ship. */
  twist: v.optional(v.nullable(v.picklist(TWIST_IDS)), null),
  costlyRounds: v.optional(v.array(count), () => []),
  /** In a daily: the last steering, and how long it has been held. */
  steering: v.optional(
    v.object({ nose: real, course: real, thrust: real, heldTicks: count }),
    noSteering,
  ),
  /** Ships left, those in flight included. */
  lives: count,
  /** The step of the lesson that comes before a first run's first round. */
  lesson: v.nullable(v.picklist(['fly', 'shoot', 'done'])),
  round: v.pipe(bounded, v.integer()),
  roundTicks: count,
  /** The pause after a round; 0 during one. */
  restTicks: count,
  /** The enemies that have come in this round, and the wait for the next. */
  arrivals: count,
  arrivalTicks: count,
  rocksToCome: v.pipe(count, v.maxValue(LIMIT)),
  rockWaitTicks: count,
  isRoundFlawless: v.boolean(),
  /** Kills since a ship was lost, and how long until the chain slips. */
  chain: count,
  chainTicks: count,
  /** The upgrade that waits for a slot. */
  swapFor: v.nullable(upgradeId),
  nextId: count,
  ships: v.pipe(v.array(ship), v.minLength(1), v.maxLength(2)),
  rocks: v.array(rock),
  /** Only marks as yet: they can neither hurt nor be hurt. */
  comingRocks: v.array(v.object({ rock, warningTicks: v.pipe(count, v.minValue(1)) })),
  enemies: v.array(enemy),
  bullets: v.array(bullet),
  missiles: v.array(v.object({ ...missileEntries, seat, targetId: count })),
  blasts: v.array(v.object({ x: real, y: real, radius: real, seat, lifeTicks: count })),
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
