// Which rocks and enemies a round has comes from the seed and the round's number, never from play.
import { offerOvertime } from '../../../contract/offers';
import type { Point, Size } from '../../../engine/sim/body';
import { atan2, square } from '../../../engine/sim/portable';
import { random, randomBetween, randomStream } from '../../../engine/sim/random';
import { MODES } from '../content/modes';
import { runArrivals, SPREAD } from './arrivals';
import { offerUpgrade } from './choices';
import type { Event } from './events';
import { runHazard } from './hazards';
import { moveToSpawnPoint } from './respawn';
import { createRock, pullLastRocks } from './rocks';
import { runChain } from './score';
import type { State } from './state';
import { CLASSIC, LIVES, ROUND, SHIP, WAVE } from './tuning';
import { hasSectors, isBossRound, isRoundWon, rocksInRound } from './waves';
import { cancelLateRocks } from './wear';

/** The gap between the streams that place two rounds' first rocks. Classic's seeds depend on it. */
const STREAMS_PER_ROUND = 9;

/** Maps shares of the field on to what is left of it outside a circle round the centre. */
function placeClearOfCentre({ width, height }: Size, shareX: number, shareY: number): Point {
  const y = shareY * height;
  const halfGap = Math.sqrt(Math.max(0, square(ROUND.clearance) - square(y - height / 2)));
  return { x: shareX * (width - 2 * halfGap) + (shareX < 0.5 ? 0 : 2 * halfGap), y };
}

function placeRocks(state: State, count: number): void {
  const { field, round } = state;
  const source = randomStream(state.seed, round * STREAMS_PER_ROUND);
  let shareX = random(source);
  let shareY = random(source);
  for (let placed = 0; placed < count; placed++) {
    shareX = (shareX + SPREAD.x) % 1;
    shareY = (shareY + SPREAD.y) % 1;
    // Within 2 radians of straight outwards, so that no rock starts by heading for the ship.
    const course = atan2(shareY - 0.5, shareX - 0.5) + randomBetween(source, -2, 2);
    const place = placeClearOfCentre(field, shareX, shareY);
    state.rocks.push(createRock(state, source, 'large', place, course));
  }
}

export function startRound(state: State, round: number): void {
  state.round = round;
  state.arrivals = state.roundTicks = 0;
  state.arrivalTicks = isBossRound(round) ? 0 : WAVE.enemyGapTicks;
  if (round === 1 && !state.twist) state.arrivalTicks = WAVE.firstEnemyTicks;
  state.rockWaitTicks = WAVE.rockGapTicks;
  state.isRoundFlawless = true;
  for (const ship of state.ships) {
    if (!ship.isFlying) continue;
    moveToSpawnPoint(state, ship);
    ship.safeTicks = SHIP.safeTicks;
  }
  const total = rocksInRound(state);
  const atOnce = hasSectors(state) ? WAVE.openingRocks : total;
  state.rocksToCome = total - atOnce;
  placeRocks(state, atOnce);
}

/** The last boss has fallen, and the win has not been offered yet. */
export function isVictory(state: State): boolean {
  const { mode, round, hasWon, restTicks } = state;
  return restTicks > 0 && round >= MODES[mode].lastRound && isBossRound(round) && !hasWon;
}

/** The round that is being played or, once the picks are made, the one that has been announced. */
export function shownRound({ round, restTicks }: State): number {
  return restTicks > 0 && restTicks < ROUND.announceTicks ? round + 1 : round;
}

function endRound(state: State, events: Event[]): void {
  state.restTicks = hasSectors(state) ? WAVE.restTicks : CLASSIC.restTicks;
  if (hasSectors(state) && isBossRound(state.round)) state.restTicks = WAVE.bossRestTicks;
  if (state.isRoundFlawless) state.counts.flawlessRounds++;
  // Clear all danger before the next round. A missile gets one more tick, so that it bursts.
  for (const shot of state.enemyShots) shot.lifeTicks = 0;
  for (const missile of state.enemyMissiles) missile.fuelTicks = Math.min(missile.fuelTicks, 1);
  for (const hazard of state.enemies) hazard.health = 0;
  events.push({ kind: 'roundCleared' });
}

function win(state: State): void {
  if (MODES[state.mode].hasOvertime) return offerOvertime(state);
  state.score += LIVES.pointsWhenSpare * state.lives;
  state.hasWon = state.isOver = true;
}

/** A rest has three parts: a moment to enjoy the round, the picks, and a breath before the next. */
function rest(state: State, events: Event[]): void {
  const ticksLeft = --state.restTicks;
  if (ticksLeft === ROUND.announceTicks && hasSectors(state)) {
    if (isVictory(state)) win(state);
    else offerUpgrade(state, 0);
    events.push({ kind: 'offered' });
  } else if (ticksLeft === ROUND.announceTicks - 1) {
    events.push({ kind: 'roundAnnounced' });
  } else if (ticksLeft === 0) {
    startRound(state, state.round + 1);
    events.push({ kind: 'roundStarted' });
  }
}

export function runRound(state: State, events: Event[]): void {
  if (state.restTicks > 0) return rest(state, events);
  if (isRoundWon(state)) return endRound(state, events);
  state.roundTicks++;
  if (!hasSectors(state)) return;
  cancelLateRocks(state);
  runArrivals(state, events);
  runHazard(state, events);
  pullLastRocks(state);
  runChain(state, events);
}
