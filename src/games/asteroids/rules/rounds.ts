// A round's rocks and enemies come from the seed and the round's number alone, never from play.
import type { Point, Size } from '../../../engine/sim/body';
import { atan2, square } from '../../../engine/sim/portable';
import { pick, random, randomBetween, randomStream } from '../../../engine/sim/random';
import { countDown } from '../../../engine/sim/timers';
import { addEnemy } from './enemies';
import type { Event } from './events';
import { addRock } from './rocks';
import { moveToSpawnPoint } from './ships';
import type { State } from './state';
import { ROUND, SHIP } from './tuning';
import {
  enemyKindsInRound,
  featuredEnemy,
  hasEnemiesToCome,
  isBossRound,
  rocksInRound,
} from './waves';

/** Stepping by these shares of the field spreads any number of points evenly (the R2 sequence). */
const SPREAD_X = 0.7548777;
const SPREAD_Y = 0.5698403;
/** A round's first random stream places its rocks, and each of the next makes one enemy. */
const STREAMS_PER_ROUND = ROUND.mostArrivals + 1;

/** Maps shares of the field on to what is left of it outside a circle round the centre. */
function placeClearOfCentre({ width, height }: Size, shareX: number, shareY: number): Point {
  const y = shareY * height;
  const halfGap = Math.sqrt(Math.max(0, square(ROUND.clearance) - square(y - height / 2)));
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
    // Within 2 radians of straight outwards, so that no rock starts by heading for the ship.
    const course = atan2(shareY - 0.5, shareX - 0.5) + randomBetween(source, -2, 2);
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
    moveToSpawnPoint(state, ship);
    ship.safeTicks = SHIP.safeTicks;
  }
  placeRocks(state);
}

function sendEnemy(state: State, events: Event[]): void {
  const { round } = state;
  const source = randomStream(state.seed, round * STREAMS_PER_ROUND + ++state.arrivals);
  const featured = state.arrivals === 1 ? featuredEnemy(state, round) : undefined;
  const kind = featured ?? pick(source, enemyKindsInRound(round));
  state.arrivalTicks = ROUND.arrivalGapTicks;
  events.push({ kind: 'enemyWarned', at: addEnemy(state, source, kind) });
}

function endRound(state: State, events: Event[]): void {
  state.restTicks = ROUND.restTicks;
  if (state.isRoundFlawless) state.counts.flawlessRounds++;
  // Clear enemy fire before the next round. A missile gets one more tick, so that it bursts.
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
  } else if (hasEnemiesToCome(state)) {
    state.arrivalTicks = countDown(state.arrivalTicks);
    const isOneComing = enemies.some((enemy) => enemy.warningTicks > 0);
    if (isFieldEmpty || (state.arrivalTicks === 0 && !isOneComing)) sendEnemy(state, events);
  } else if (isFieldEmpty) {
    endRound(state, events);
  }
}
