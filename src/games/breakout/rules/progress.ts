// From one level to the next: stars, perks, lives and the end of a run.
import { itemAt } from '../../../engine/sim/list';
import { clamp } from '../../../engine/sim/math';
import { randomInteger, randomStream } from '../../../engine/sim/random';
import { prepareServe } from './balls';
import { award } from './bricks';
import { CAMPAIGN } from './campaign';
import { armourHits, difficultyOf } from './difficulty';
import { generateLevel } from './generator';
import { brickFor, cellsOf } from './grid';
import { clearPickups } from './pickups';
import { emit, PERKS, type Event, type State } from './state';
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
  if (state.mode === 'campaign') return cellsOf(itemAt(CAMPAIGN, state.level - 1));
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
  state.savesLeft = state.perks.net;
  clearStage(state);
  prepareServe(state);
}

function clearStage(state: State): void {
  clearPickups(state);
  state.balls.length = state.bolts.length = state.missiles.length = state.fuses.length = 0;
}

function endRun(state: State, events: Event[]): void {
  state.isOver = true;
  clearStage(state);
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
  if (stars === 3) counts.perfectLevels++;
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
  const open = PERKS.filter((perk) => state.perks[perk] < PERK.topRank);
  if (state.mode !== 'endless' || open.length === 0) return startNextLevel(state, events);

  const source = randomStream(state.seed, -state.level);
  while (state.offers.length < PERK.offers && open.length > 0) {
    state.offers.push(...open.splice(randomInteger(source, 0, open.length - 1), 1));
  }
  clearStage(state);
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
