// A round's rocks and enemies come from the seed and the round's number alone, never from play.
import type { Point, Size } from '../../../engine/sim/body';
import { itemAt } from '../../../engine/sim/list';
import { pick, random, randomBetween, randomStream } from '../../../engine/sim/random';
import { addEnemy } from './enemies';
import type { Event } from './events';
import { addRock } from './rocks';
import { hasExtras } from './score';
import { berth } from './ships';
import { countDown } from './space';
import { ENEMY_KINDS, type EnemyKind, type State } from './state';
import { ROUND, SHIP } from './tuning';

/** Stepping by these shares of the field spreads any number of points evenly (the R2 sequence). */
const SPREAD_X = 0.7548777;
const SPREAD_Y = 0.5698403;
/** A round's first random stream places its rocks, and each of the next makes one enemy. */
const STREAMS_PER_ROUND = ROUND.mostArrivals + 1;
/** The hits that a rock and all its pieces take. */
const HITS_TO_CLEAR = { large: 7, medium: 3, small: 1 };

function rocksInRound(round: number): number {
  return 3 + 2 * round;
}

function isBossRound(round: number): boolean {
  return round % ROUND.bossEvery === 0;
}

/** The enemy that a round is about: its boss, or the kind that is new in it. */
export function headliner(state: State, round: number): EnemyKind | undefined {
  if (!hasExtras(state)) return undefined;
  return isBossRound(round) ? 'boss' : ENEMY_KINDS[round - 1];
}

function arrivalsInRound(state: State): number {
  if (!hasExtras(state)) return 0;
  return isBossRound(state.round) ? 1 : Math.min(state.round, ROUND.mostArrivals);
}

/** Maps shares of the field on to what is left of it outside a circle round the centre. */
function placeClearOfCentre({ width, height }: Size, shareX: number, shareY: number): Point {
  const y = shareY * height;
  const halfGap = Math.sqrt(Math.max(0, ROUND.clearance ** 2 - (y - height / 2) ** 2));
  return { x: shareX * (width - 2 * halfGap) + (shareX < 0.5 ? 0 : 2 * halfGap), y };
}

function placeRocks(state: State): void {
  const { field, round } = state;
  const source = randomStream(state.seed, round * STREAMS_PER_ROUND);
  let shareX = random(source);
  let shareY = random(source);
  for (let placed = 0; placed < rocksInRound(round); placed++) {
    shareX = (shareX + SPREAD_X) % 1;
    shareY = (shareY + SPREAD_Y) % 1;
    // None sets out straight for the ship.
    const course = Math.atan2(shareY - 0.5, shareX - 0.5) + randomBetween(source, -2, 2);
    addRock(state, source, 'large', placeClearOfCentre(field, shareX, shareY), course);
  }
}

export function startRound(state: State, round: number): void {
  state.round = round;
  state.arrivals = state.livesEarnedInRound = 0;
  state.arrivalTicks =
    round === 1 || isBossRound(round) ? ROUND.longWaitTicks : ROUND.arrivalGapTicks;
  state.isRoundFlawless = true;
  for (const ship of state.ships) {
    if (!ship.isFlying) continue;
    berth(state, ship);
    ship.safeTicks = SHIP.safeTicks;
  }
  placeRocks(state);
}

function sendEnemy(state: State, events: Event[]): void {
  const { round } = state;
  const source = randomStream(state.seed, round * STREAMS_PER_ROUND + ++state.arrivals);
  const known = ENEMY_KINDS.slice(0, round).filter((kind) => kind !== 'boss');
  const kind = (state.arrivals === 1 && headliner(state, round)) || pick(source, known);
  state.arrivalTicks = ROUND.arrivalGapTicks;
  events.push({ kind: 'enemyWarned', at: addEnemy(state, source, kind) });
}

function endRound(state: State, events: Event[]): void {
  state.restTicks = ROUND.restTicks;
  if (state.isRoundFlawless) state.tally.flawlessRounds++;
  // Nothing may hurt a player who has already won.
  for (const shot of state.enemyShots) shot.lifeTicks = 0;
  for (const missile of state.enemyMissiles) missile.fuelTicks = Math.min(missile.fuelTicks, 1);
  events.push({ kind: 'roundCleared' });
}

export function runRound(state: State, events: Event[]): void {
  const { rocks, enemies } = state;
  const isFieldEmpty = rocks.length + enemies.length === 0;
  if (state.restTicks > 0) {
    if (--state.restTicks > 0) return;
    startRound(state, state.round + 1);
    events.push({ kind: 'roundStarted' });
  } else if (state.arrivals < arrivalsInRound(state)) {
    state.arrivalTicks = countDown(state.arrivalTicks);
    const isOneComing = enemies.length > 0 && itemAt(enemies, -1).warningTicks > 0;
    if (isFieldEmpty || (state.arrivalTicks === 0 && !isOneComing)) sendEnemy(state, events);
  } else if (isFieldEmpty) {
    endRound(state, events);
  }
}

/** How much of the round's rock has been shot away, from 0 to 1. */
export function shareCleared({ rocks, round }: State): number {
  let hitsLeft = 0;
  for (let index = 0; index < rocks.length; index++) {
    const rock = itemAt(rocks, index);
    hitsLeft += HITS_TO_CLEAR[rock.size];
  }
  return Math.max(0, 1 - hitsLeft / (rocksInRound(round) * HITS_TO_CLEAR.large));
}
