import type { Migration } from '../../../contract/rules';

type Members = Record<string, unknown>;

/** A piercing bullet went through three rocks, and hit twice as hard. */
function bulletToVersion2({ isPiercing, hits, ...bullet }: Members): Members {
  const pierces = isPiercing ? Math.max(0, 2 - Number(hits)) : 0;
  return {
    ...bullet,
    kind: 'shot',
    damage: isPiercing ? 2 : 1,
    pierces,
    bounces: 0,
    isAimed: hits === 0,
    lastHitId: -1,
  };
}

/**
 * Version 2 brings sectors, ships and upgrades. A run keeps its round, all that is on the field and
 * every ship in hand. Its round has no more rocks to come, and its first upgrade follows that round.
 */
const toVersion2: Migration = ({ tally, ...state }) => {
  const { ticks, ...counts } = tally as Record<string, number>;
  const each = (list: string): Members[] => state[list] as Members[];
  return {
    ...state,
    playedTicks: ticks,
    counts: { ...counts, bosses: counts.boss },
    difficulty: 'normal',
    lesson: null,
    roundTicks: 0,
    rocksToCome: 0,
    rockWaitTicks: 0,
    chain: 0,
    chainTicks: 0,
    swapFor: null,
    comingRocks: [],
    blasts: [],
    ships: each('ships').map((ship) => ({
      ...ship,
      model: 'dart',
      upgrades: [],
      volleys: 0,
      reviveTicks: 0,
      rechargeTicks: {},
    })),
    rocks: each('rocks').map((rock) => ({ ...rock, material: 'stone', health: 1 })),
    enemies: each('enemies').map((enemy) => ({
      ...enemy,
      aim: enemy.heading,
      phase: 0,
      mountAngle: 0,
    })),
    bullets: each('bullets').map(bulletToVersion2),
  };
};

export const migrations: readonly Migration[] = [toVersion2];
