import { expect } from 'vitest';
import { secondsToTicks } from '../../../src/engine/sim/time';
import { createBot, type Skill } from '../../../src/games/breakout/bot';
import type { PickupId } from '../../../src/games/breakout/content/pickups';
import { hasAtMostBricks } from '../../../src/games/breakout/rules/brick-queries';
import type { Event } from '../../../src/games/breakout/rules/events';
import { cellsOf } from '../../../src/games/breakout/rules/grid';
import { rules } from '../../../src/games/breakout/rules/index';
import type { Input } from '../../../src/games/breakout/rules/input';
import { clearedTicks, startLevel } from '../../../src/games/breakout/rules/progress';
import type { State } from '../../../src/games/breakout/rules/state';
import { runTick } from '../../../src/runtime/tick';

export const SCREENS = {
  phone: { width: 390, height: 844 },
  'phone sideways': { width: 844, height: 390 },
  tablet: { width: 768, height: 1024 },
  'tablet sideways': { width: 1024, height: 768 },
};

export const IDLE: Input = { drag: 0, steer: 0, isServing: false, isHolding: false };

export function start(mode = 'campaign', level = 1, seed = 1, screen = SCREENS.phone) {
  return rules.create({ mode, seed, options: { level: String(level) }, screen });
}

/** A run on a grid of the test's own, with the serve waiting. */
export function startOn(grid: string, mode = 'campaign', screen = SCREENS.phone, more = {}) {
  const state = start(mode, 1, 1, screen);
  startLevel(state, { cells: cellsOf(grid), ...more });
  return state;
}

/** Puts the ball in flight from a point, along a direction of any length. */
export function shoot(state: State, x: number, y: number, towardsX: number, towardsY: number) {
  const length = Math.hypot(towardsX, towardsY);
  state.rallyTicks ||= 1;
  return Object.assign(state.balls[0]!, {
    x,
    y,
    directionX: towardsX / length,
    directionY: towardsY / length,
    holdTicks: 0,
  });
}

export function run(state: State, ticks: number, input = IDLE) {
  const events: Event[] = [];
  for (let tick = 0; tick < ticks; tick++) runTick(rules, state, { ...input }, events);
  return events;
}

/** Runs the tick that takes a pick from the offer. */
export function choose(state: State, choice: string) {
  const events: Event[] = [];
  runTick(rules, state, { ...IDLE }, events, choice);
  return events;
}

export function bricksLeft(state: State) {
  return state.bricks.filter((brick) => brick && brick.kind !== 'steel').length;
}

export function clear(state: State) {
  state.bricks.fill(null);
  return run(state, 1);
}

/** Clears the level, and runs until the next level or the perks arrive. */
export function finishLevel(state: State) {
  return [...clear(state), ...run(state, clearedTicks(state))];
}

/** Plays the current level with spare lives, for ten minutes at most. */
export function playLevel(state: State, skill: Skill) {
  const bot = createBot(state.seed * 100 + state.level, skill);
  const events: Event[] = [];
  let losses = 0;
  let ticks = 0;
  let lastThreeTicks = 0;
  while (state.phase === 'playing' && ticks < secondsToTicks(600)) {
    state.lives = 3;
    events.length = 0;
    runTick(rules, state, bot.read(state), events);
    ticks++;
    if (state.lives < 3) losses++;
    if (hasAtMostBricks(state, 3)) lastThreeTicks++;
  }
  const stars = state.stars[state.level] ?? 0;
  return { isCleared: state.phase === 'cleared', ticks, lastThreeTicks, losses, stars };
}

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

export function mean(values: number[]) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function expectBetween(value: number, least: number, most: number) {
  expect.soft(value).toBeGreaterThanOrEqual(least);
  expect.soft(value).toBeLessThanOrEqual(most);
}

export function kindsOf(events: Event[]) {
  return events.map((event) => event.kind);
}

/** Puts a pickup on the paddle, and runs the tick that takes it. */
export function give(state: State, kind: PickupId) {
  const { x, y } = state.paddle;
  state.pickups.push({ x, y, previousX: x, previousY: y, kind });
  return run(state, 1);
}

/** Drops the ball on the paddle, at a share of its half width, and runs until it has landed. */
export function land(state: State, share = 0.5) {
  const { x, y, halfWidth } = state.paddle;
  shoot(state, x + share * halfWidth, y - 16, 0, 1);
  return run(state, 2);
}

/** Sends the ball past the paddle. */
export function miss(state: State) {
  shoot(state, state.court.left + 10, state.paddle.y, 0, 1);
  return run(state, 30);
}
