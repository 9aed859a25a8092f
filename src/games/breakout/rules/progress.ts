// From one level to the next: stars, perks, lives and the end of a run.
import { offerOvertime, type Offer } from '../../../contract/offers';
import { WORLD_IDS } from '../content/bosses';
import { prepareServe } from './balls';
import { wakeBoss } from './boss';
import { isBreakable } from './brick-queries';
import { changeCombo } from './combo';
import { armourHits, bossHealthScale } from './difficulty';
import { emit, type Event } from './events';
import { brickFor, type Layout } from './grid';
import { LAST_LEVEL, levelLayout } from './levels';
import { modified } from './modifiers';
import { setWallGoing, stillWall } from './motion';
import { isPerk, offerPerks, REROLL, takePerk } from './perks';
import { clearPickups } from './pickups';
import { award } from './score';
import type { State } from './state';
import { BOSS, LEVEL, LIVES, SCORE } from './tuning';

function enterPhase(state: State, phase: State['phase']): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

function clearBodies(state: State): void {
  clearPickups(state);
  const { balls, bolts, missiles, fuses, sprouts, hazards } = state;
  for (const list of [balls, bolts, missiles, fuses, sprouts, hazards]) list.length = 0;
}

export function startLevel(state: State, layout: Layout): void {
  enterPhase(state, 'playing');
  clearBodies(state);
  state.world = WORLD_IDS.find((id) => id === layout.world) ?? 'dawn';
  state.bricks = Array.from(layout.cells, (cell) => brickFor(cell, armourHits(state)));
  wakeBoss(state, bossHealthScale(state));
  setWallGoing(state, layout);
  state.parTicks = LEVEL.parTicks;
  for (const brick of state.bricks) {
    if (brick && isBreakable(brick)) state.parTicks += LEVEL.parTicksPerHit * brick.hitsLeft;
  }
  state.hasLostLifeInLevel = false;
  state.savesLeft = modified(state, 'savesPerLevel');
  prepareServe(state);
  changeCombo(state, modified(state, 'startingCombo'));
}

function endRun(state: State, events: Event[]): void {
  state.isOver = true;
  clearBodies(state);
  events.push({ kind: 'over' });
}

export function loseLife(state: State, events: Event[]): void {
  const { boss, wall } = state;
  state.lives = Math.max(0, state.lives - 1);
  state.hasLostLifeInLevel = true;
  emit(events, 'lifeLost', state.paddle);
  if (state.lives === 0) return endRun(state, events);
  clearPickups(state);
  state.hazards.length = 0;
  if (boss) boss.restTicks = BOSS.firstRestTicks;
  if (wall.descends) wall.offsetY = 0;
  prepareServe(state);
}

/** A star for clearing it, one for losing no life, one for beating par. */
export function clearLevel(state: State, events: Event[]): void {
  const { counts, mode } = state;
  const isFlawless = !state.hasLostLifeInLevel;
  const stars = 1 + Number(isFlawless) + Number(state.phaseTicks <= state.parTicks);
  counts.levels++;
  if (isFlawless) counts.flawlessLevels++;
  if (stars === LEVEL.maxStars) counts.perfectLevels++;
  if (stars === LEVEL.maxStars && mode === 'endless') state.rerolls++;
  if (state.boss) state.lives = Math.min(LIVES.max, state.lives + modified(state, 'livesPerBoss'));
  state.stars[state.level] = stars;
  award(state, stars * SCORE.star);
  enterPhase(state, 'cleared');
  events.push({ kind: 'cleared', stars });
}

function isLastLevel({ level, mode, hasWon }: State): boolean {
  return !hasWon && level >= LAST_LEVEL[mode];
}

/** How long a cleared level is celebrated. */
export function clearedTicks(state: State): number {
  return state.boss ? LEVEL.bossClearedTicks : LEVEL.clearedTicks;
}

function startNextLevel(state: State, events: Event[]): void {
  state.level++;
  state.offer = null;
  state.catching = null;
  startLevel(state, levelLayout(state));
  events.push({ kind: 'levelStart' });
}

function emptyCourt(state: State): void {
  clearBodies(state);
  state.bricks.fill(null);
  state.wall = stillWall();
  state.boss = null;
  state.combo = 0;
  enterPhase(state, 'choosing');
}

function moveOn(state: State, events: Event[]): void {
  emptyCourt(state);
  if (state.mode !== 'endless' || !offerPerks(state, events)) startNextLevel(state, events);
}

export function leaveLevel(state: State, events: Event[]): void {
  if (!isLastLevel(state)) return moveOn(state, events);
  if (state.mode === 'daily' || state.mode === 'custom') {
    state.hasWon = true;
    return endRun(state, events);
  }
  emptyCourt(state);
  offerOvertime(state);
  events.push({ kind: 'offer' });
}

export function choose(state: State, offer: Offer, choice: string, events: Event[]): void {
  if (offer.kind !== 'perk') return moveOn(state, events);
  if (choice === REROLL) {
    state.rerolls--;
    state.counts.rerolls++;
    enterPhase(state, 'choosing');
    if (offerPerks(state, events, offer.choices)) return;
  }
  if (isPerk(choice)) takePerk(state, choice, events);
  startNextLevel(state, events);
}
