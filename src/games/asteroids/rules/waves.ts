// What a round holds, and how much of it is left.
import { ENEMIES, ENEMY_KINDS, type EnemyKind } from '../content/enemies';
import { MODES } from '../content/modes';
import { ROCKS, type RockSize } from '../content/rocks';
import { isDestroyed } from './contact';
import { isBroken } from './rocks';
import type { State } from './state';
import { ROUND } from './tuning';

export function rocksInRound(round: number): number {
  return 3 + 2 * round;
}

export function isBossRound(round: number): boolean {
  return round % ROUND.bossEvery === 0;
}

/** The kinds that may come in a round: bosses in a boss round, and the rest in any other. */
export function enemyKindsInRound(round: number): EnemyKind[] {
  return ENEMY_KINDS.filter((kind) => {
    const { firstRound, isBoss = false } = ENEMIES[kind];
    return firstRound <= round && isBoss === isBossRound(round);
  });
}

/** The enemy that comes first in a round and is named before it: its boss, or a new kind. */
export function featuredEnemy({ mode }: State, round: number): EnemyKind | undefined {
  if (!MODES[mode].hasExtras) return undefined;
  const kinds = enemyKindsInRound(round);
  if (isBossRound(round)) return kinds.at(-1);
  return kinds.find((kind) => ENEMIES[kind].firstRound === round);
}

export function hasEnemiesToCome({ mode, round, arrivals }: State): boolean {
  const total = isBossRound(round) ? 1 : Math.min(round, ROUND.mostArrivals);
  return MODES[mode].hasExtras && arrivals < total;
}

/** True as soon as the last target is hit, before the end of the tick removes it. */
export function isRoundWon(state: State): boolean {
  return (
    state.rocks.every(isBroken) && state.enemies.every(isDestroyed) && !hasEnemiesToCome(state)
  );
}

/** The hits that a rock and all its pieces take. */
function hitsToClear(size: RockSize): number {
  const { splitsInto } = ROCKS[size];
  return splitsInto ? 1 + 2 * hitsToClear(splitsInto) : 1;
}

/** How much of the round's rock has been shot away, from 0 to 1. */
export function shareCleared({ rocks, round }: State): number {
  let hitsLeft = 0;
  for (const rock of rocks) hitsLeft += hitsToClear(rock.size);
  return Math.max(0, 1 - hitsLeft / (rocksInRound(round) * hitsToClear('large')));
}
