// A short form of difficulty.tune.ts.
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { secondsToTicks, TICK_SECONDS } from '../../../src/engine/sim/time';
import { createBot } from '../../../src/games/breakout/bot';
import { rules } from '../../../src/games/breakout/rules/index';
import { PERKS } from '../../../src/games/breakout/rules/state';
import { PERK } from '../../../src/games/breakout/rules/tuning';
import { createShowcase } from '../../../src/games/breakout/showcase';
import { HUMAN, mean, median, playLevel, SCREENS, start } from './support';

const screens = Object.values(SCREENS);

describe('with human limits, the bot', () => {
  it('clears the campaign in good time, and loses more as it goes', () => {
    const levels = Array.from({ length: 60 }, (_, index) =>
      playLevel(start('campaign', index + 1, 1, screens[index % 4]), HUMAN),
    );
    expect(levels.filter((level) => !level.isCleared)).toEqual([]);
    const seconds = median(levels.map((level) => level.ticks * TICK_SECONDS));
    expect(seconds).toBeGreaterThan(30);
    expect(seconds).toBeLessThan(120);
    expect(median(levels.map((level) => level.lastThreeTicks / level.ticks))).toBeLessThan(0.2);
    const losses = levels.map((level) => level.losses);
    expect(mean(losses.slice(40))).toBeGreaterThan(mean(losses.slice(0, 20)));
  });

  it('is outrun by endless, even with every perk', () => {
    const state = start('endless', 45);
    for (const perk of PERKS) state.perks[perk] = PERK.topRank;
    const bot = createBot(1, HUMAN);
    while (!state.isOver && state.tick < secondsToTicks(900)) rules.step(state, bot(state), []);
    expect(state.isOver).toBe(true);
  });

  it('clears generated levels', () => {
    for (let level = 1; level <= 16; level++) {
      const state = start('endless', level, level, screens[level % 4]);
      expect(playLevel(state, HUMAN).isCleared).toBe(true);
    }
  });
});

it.each(['campaign', 'endless', 'daily'])(
  'plays %s to an end, in states that can be saved',
  (mode) => {
    const state = start(mode);
    const bot = createBot(1);
    while (!state.isOver && state.tick < secondsToTicks(900)) {
      rules.step(state, bot(state), []);
      if (state.tick % 240 === 0) expect(v.parse(rules.schema, state)).toEqual(state);
    }
    expect(state.isOver).toBe(true);
    expect(state.counts.levels).toBeGreaterThan(1);
  },
);

it.each([3, 2, 4 / 3])('breaks bricks on a %f:1 home card within four seconds', (ratio) => {
  const { state } = createShowcase({ width: 360, height: 360 / ratio });
  const bot = createBot(1);
  while (state.tick < secondsToTicks(4)) rules.step(state, bot(state), []);
  expect(state.counts.bricks).toBeGreaterThan(1);
  expect(state.lives).toBeGreaterThanOrEqual(3);
});
