// Saved runs to measure with, made by the games' own rules and bots.
import { LISTINGS } from '../../build/listings';
import { rules as asteroids } from '../../src/games/asteroids/rules/index';
import { createBot as breakoutBot } from '../../src/games/breakout/bot';
import { encodeLevel } from '../../src/games/breakout/rules/level-code';
import { rules as breakout } from '../../src/games/breakout/rules/index';
import { saveState } from '../../src/runtime/saved-state';
import { runTick } from '../../src/runtime/tick';
import { FORMAT } from '../../src/storage/records';
import { FULL_BUILD, sceneOfRound } from '../../tests/games/asteroids/scenes';
import { aRun } from '../../tests/support/records';
import { DEVICES } from '../support/devices';

const screen = DEVICES.phone.viewport;
const HOUR_TICKS = 120 * 3600;

function playUntil(rules, bot, state, isThere: () => boolean) {
  while (!isThere()) {
    if (state.tick > HOUR_TICKS) throw new Error('The bot never got there');
    state.lives = 3;
    const choice = state.offer ? bot.choose(state, state.offer) : undefined;
    runTick(rules, state, bot.read(state), [], choice);
    bot.endTick?.();
  }
}

export function suspended(game: string, rules, options: Record<string, string>, state) {
  const { mode, seed, score, playedTicks } = state;
  return aRun({
    id: game,
    game,
    mode,
    seed,
    options,
    score,
    ticks: playedTicks,
    suspended: saveState(rules, state),
  });
}

/** Twelve balls, lasers and missiles, under a full wall that is one third explosives. */
export function multiballWithBlasts(seed: number) {
  const options = { layout: encodeLevel({ cells: '*Or*?O*bO*g'.repeat(12) }) };
  const state = breakout.create({ mode: 'custom', seed, options, screen });
  playUntil(breakout, breakoutBot(seed), state, () => state.rallyTicks > 10);
  state.balls = Array.from({ length: 12 }, (_, index) => {
    const angle = (index - 5.5) / 6;
    return { ...state.balls[0], directionX: Math.sin(angle), directionY: -Math.cos(angle) };
  });
  Object.assign(state.timers, { floor: 1200, laser: 1200, missiles: 1200 });
  return suspended('breakout', breakout, options, state);
}

/** Endless's last boss, with the five perks that the bot picked on the way. */
export function bossWithPerks(seed: number) {
  const options = { difficulty: 'normal' };
  const state = breakout.create({ mode: 'endless', seed, options, screen });
  playUntil(
    breakout,
    breakoutBot(seed),
    state,
    () => state.level === 12 && state.hazards.length > 0,
  );
  state.timers.floor = 1200;
  return suspended('breakout', breakout, options, state);
}

/** The last boss under a missile swarm, against a full build with every pickup. */
export function bossWithMissiles(seed: number) {
  const state = sceneOfRound(20, { seed, screen, seconds: 6, upgrades: FULL_BUILD });
  Object.assign(state.ships[0], { safeTicks: HOUR_TICKS });
  Object.assign(state.ships[0].powerTicks, { spread: 1200, rapid: 1200, missiles: 1200 });
  return suspended('asteroids', asteroids, { ship: 'dart', difficulty: 'normal' }, state);
}

/** Finished runs of every game, one in ten a daily, with a level of the player's own for every forty. */
export function history(runCount: number) {
  const stats = (noise: number) =>
    Object.fromEntries(
      Array.from({ length: 12 }, (_, key) => [`stars${key + 1}`, (noise * key) % 4]),
    );
  const runs = Array.from({ length: runCount }, (_, index) => {
    const { id: game, modes } = LISTINGS[index % LISTINGS.length];
    const isDaily = index % 40 < LISTINGS.length;
    const { id: mode, rulesVersion } = isDaily ? modes.find((each) => each.isDaily) : modes[0];
    const noise = Math.floor(Math.random() * 2 ** 32);
    const savedAt = Date.now() - (index + 1) * 2_160_000;
    return aRun({
      id: noise.toString(36) + index,
      game,
      mode,
      rulesVersion,
      seed: noise,
      score: noise % 50_000,
      savedAt,
      stats: stats(noise),
      ...(isDaily && { day: new Date(savedAt).toISOString().slice(0, 10), medal: noise % 4 }),
    });
  });
  const levels = Array.from({ length: runCount / 40 }, (_, index) => ({
    format: FORMAT,
    kind: 'level',
    id: `level${index}`,
    savedAt: index,
    game: 'breakout',
    name: `Level ${index}`,
    cells: 'roygbvp.O*?'.repeat(12),
  }));
  return [...runs, ...levels];
}
