// From one level to the next: stars, perks, lives and the end of a run.
import { at } from '../../../engine/sim/list';
import { clamp } from '../../../engine/sim/math';
import { randomInteger, randomStream } from '../../../engine/sim/random';
import { CAMPAIGN } from '../content/campaign';
import { PERK_IDS } from '../content/perks';
import { prepareServe } from './balls';
import { armourHits, difficultyOf } from './difficulty';
import { emit, type Event } from './events';
import { generateLevel } from './generator';
import { brickFor, cellsOf } from './grid';
import { modified } from './modifiers';
import { clearPickups } from './pickups';
import { award } from './score';
import type { State } from './state';
import { LEVEL, PERK, SCORE } from './tuning';
import { isBreakable } from './wall';

const LAST_LEVEL = {
  campaign: CAMPAIGN.length,
  endless: Infinity,
  daily: LEVEL.dailyCount,
  custom: 1,
};

function enterPhase(state: State, phase: State['phase']): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

export function levelCells(state: State): string {
  if (state.mode === 'campaign') return cellsOf(at(CAMPAIGN, state.level - 1).grid);
  return generateLevel(state.seed, state.level, difficultyOf(state));
}

export function startLevel(state: State, cells: string): void {
  enterPhase(state, 'playing');
  state.bricks = Array.from(cells, (cell) => brickFor(cell, armourHits(state)));
  state.parTicks = LEVEL.parTicks;
  for (const brick of state.bricks) {
    if (brick && isBreakable(brick)) state.parTicks += LEVEL.parTicksPerHit * brick.hitsLeft;
  }
  state.hasLostLifeInLevel = false;
  clearBodies(state);
  state.savesLeft = modified(state, 'savesPerLevel');
  prepareServe(state);
}

function clearBodies(state: State): void {
  clearPickups(state);
  state.balls.length = state.bolts.length = state.missiles.length = state.fuses.length = 0;
}

function endRun(state: State, events: Event[]): void {
  state.isOver = true;
  clearBodies(state);
  events.push({ kind: 'over' });
}

export function loseLife(state: State, events: Event[]): void {
  state.lives = Math.max(0, state.lives - 1);
  state.hasLostLifeInLevel = true;
  emit(events, 'lifeLost', state.paddle);
  if (state.lives === 0) return endRun(state, events);
  clearPickups(state);
  prepareServe(state);
}

/** A star for clearing it, one for losing no life, one for beating par. */
export function clearLevel(state: State, events: Event[]): void {
  const { counts } = state;
  const isFlawless = !state.hasLostLifeInLevel;
  const stars = 1 + Number(isFlawless) + Number(state.phaseTicks <= state.parTicks);
  counts.levels++;
  if (isFlawless) counts.flawlessLevels++;
  if (stars === LEVEL.maxStars) counts.perfectLevels++;
  state.stars[state.level] = stars;
  award(state, stars * SCORE.star);
  enterPhase(state, 'cleared');
  events.push({ kind: 'cleared', stars });
}

function startNextLevel(state: State, events: Event[]): void {
  state.level++;
  startLevel(state, levelCells(state));
  events.push({ kind: 'levelStart' });
}

export function leaveLevel(state: State, events: Event[]): void {
  if (state.level >= LAST_LEVEL[state.mode]) return endRun(state, events);
  const available = PERK_IDS.filter((perk) => state.perks[perk] < PERK.maxRank);
  if (state.mode !== 'endless' || available.length === 0) return startNextLevel(state, events);

  // A separate random stream makes a seed's offers the same however the levels were played.
  const source = randomStream(state.seed, -state.level);
  while (state.offers.length < PERK.offerCount && available.length > 0) {
    state.offers.push(...available.splice(randomInteger(source, 0, available.length - 1), 1));
  }
  clearBodies(state);
  state.bricks.fill(null);
  state.combo = 0;
  enterPhase(state, 'choosing');
  events.push({ kind: 'offer' });
}

/** The offers fall in lanes that fill the court, so the paddle is always under one. */
export function laneOfPaddle({ paddle, court, offers }: State): number {
  const lane = Math.floor(((paddle.x - court.left) / court.width) * offers.length);
  return clamp(lane, 0, offers.length - 1);
}

export function catchPerk(state: State, events: Event[]): void {
  const perk = state.offers[laneOfPaddle(state)];
  state.offers.length = 0;
  if (perk) {
    state.perks[perk]++;
    events.push({ kind: 'perk', perk });
  }
  startNextLevel(state, events);
}
