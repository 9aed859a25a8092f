// What a round holds, and how much of it is left.
import { at, cycle } from '../../../engine/sim/list';
import { power } from '../../../engine/sim/portable';
import { randomStream, type RandomSource } from '../../../engine/sim/random';
import { DIFFICULTY_SPECS } from '../content/difficulties';
import { ENEMIES, type NamedKind } from '../content/enemies';
import { MODES } from '../content/modes';
import { MATERIALS, type Material, type RockSize } from '../content/rocks';
import { LAST_ROUND, ROUNDS_IN_SECTOR, SECTORS, type Hazard } from '../content/sectors';
import { conditionsOf } from '../content/twists';
import type { Enemy, State } from './state';
import { CLASSIC, ROUND, THREATS, WAVE } from './tuning';

const PURPOSES = ['rock', 'enemy', 'hazard', 'offer'] as const;
const STREAMS = { perRound: 1000, perPurpose: 10_000_000 };

/** A generator that depends on the seed and the round, and never on how the player has played. */
export function waveStream(
  { seed, round }: State,
  purpose: (typeof PURPOSES)[number],
  index: number,
): RandomSource {
  const first = (PURPOSES.indexOf(purpose) + 1) * STREAMS.perPurpose;
  return randomStream(seed, first + round * STREAMS.perRound + index);
}

export function hasSectors({ mode }: State): boolean {
  return MODES[mode].hasSectors;
}

/** From 1. It counts on in overtime, when the sectors come round again. */
export function sectorNumber(round: number): number {
  return Math.ceil(round / ROUNDS_IN_SECTOR);
}

export function sectorOf(state: State, round = state.round): (typeof SECTORS)[number] {
  const { sector } = conditionsOf(state);
  return SECTORS.find(({ id }) => id === sector) ?? cycle(SECTORS, sectorNumber(round) - 1);
}

/** Enemies toughen from sector to sector, as the player's build grows. All of overtime has the last. */
export function threatOf(round: number): (typeof THREATS)[number] {
  return at(THREATS, Math.min(sectorNumber(round), THREATS.length) - 1);
}

export function isBossRound(round: number): boolean {
  return round % ROUNDS_IN_SECTOR === 0;
}

/** The enemy that a round brings first, unless what is new in it is the sector's hazard. */
export function featuredEnemy(state: State, round = state.round): NamedKind | undefined {
  const feature = cycle(sectorOf(state, round).rounds, round - 1);
  if (feature === 'hazard') return undefined;
  return isBossRound(round) ? feature : (conditionsOf(state).only ?? feature);
}

export function hazardOf(state: State): Hazard | undefined {
  const { round } = state;
  if (!hasSectors(state) || isBossRound(round)) return undefined;
  const { rounds, hazard } = sectorOf(state);
  const hasBegun = (round - 1) % ROUNDS_IN_SECTOR >= rounds.indexOf('hazard');
  return conditionsOf(state).hazard ?? (hasBegun ? hazard : undefined);
}

/** The raiders met most lately or, in overtime, all of them. */
export function raidersInRound(state: State): NamedKind[] {
  const { round } = state;
  const met = Array.from({ length: Math.min(round, LAST_ROUND) }, (_, index) =>
    isBossRound(index + 1) ? [] : (featuredEnemy(state, index + 1) ?? []),
  ).flat();
  return round > LAST_ROUND ? met : met.slice(-WAVE.raiderKinds);
}

export function materialOf(state: State): Material {
  return (hasSectors(state) ? sectorOf(state) : at(SECTORS, 0)).material;
}

/** Large rocks, those that come later included. */
export function rocksInRound(state: State): number {
  if (!hasSectors(state)) return CLASSIC.firstRocks + CLASSIC.rockGain * (state.round - 1);
  const growth = power(WAVE.rockGrowth, Math.min(state.round, LAST_ROUND + 1) - 1);
  const rocks = Math.min(
    WAVE.mostRocks,
    Math.floor(WAVE.firstRocks * growth * conditionsOf(state).rockScale),
  );
  return isBossRound(state.round) ? rocks * WAVE.bossRocks : rocks;
}

export function enemiesInRound(state: State): number {
  if (!hasSectors(state)) return 0;
  if (isBossRound(state.round)) return 1;
  const usual = WAVE.firstEnemies + WAVE.enemyGain * state.round;
  return Math.min(WAVE.mostEnemies, Math.floor(usual * conditionsOf(state).raiderScale));
}

/** Multiplies the speed of rocks. */
export function paceOf(state: State): number {
  const { round, difficulty } = state;
  const { firstPace, paceGain } = hasSectors(state) ? WAVE : CLASSIC;
  const overtimeGain = WAVE.overtimePaceGain * Math.max(0, round - LAST_ROUND);
  const sectorScale = hasSectors(state) ? threatOf(round).rockSpeed : 1;
  const pace = Math.min(
    ROUND.fastestPace,
    (firstPace + paceGain * (round - 1) + overtimeGain) * sectorScale,
  );
  return pace * DIFFICULTY_SPECS[difficulty].rockSpeed * conditionsOf(state).speedScale;
}

export function hasMoreToCome(state: State): boolean {
  return state.rocksToCome + state.comingRocks.length > 0 || state.arrivals < enemiesInRound(state);
}

function holdsRoundOpen({ kind, health }: Enemy): boolean {
  return health > 0 && ENEMIES[kind].role !== 'hazard';
}

/** The rocks and enemies on the field that must go before the round ends. */
export function countTargets({ rocks, enemies }: State): number {
  let targets = 0;
  for (const rock of rocks) if (!rock.isBroken) targets++;
  for (const enemy of enemies) if (holdsRoundOpen(enemy)) targets++;
  return targets;
}

/** True as soon as the last target is hit, before the end of the tick removes it. */
export function isRoundWon(state: State): boolean {
  return state.restTicks > 0 || (!hasMoreToCome(state) && countTargets(state) === 0);
}

/** The rocks that one makes, itself included. */
function countPieces(size: RockSize, material: Material): number {
  const pieces = MATERIALS[material].pieces[size];
  return pieces.reduce((sum, piece) => sum + countPieces(piece, material), 1);
}

/** How much of the round's rock has been shot away, from 0 to 1. */
export function shareCleared(state: State): number {
  const each = countPieces('large', materialOf(state));
  let left = (state.rocksToCome + state.comingRocks.length) * each;
  for (const rock of state.rocks) left += countPieces(rock.size, rock.material);
  return Math.max(0, 1 - left / (rocksInRound(state) * each));
}
