import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../src/engine/sim/time';
import { createBot } from '../../../src/games/breakout/bot';
import { rules } from '../../../src/games/breakout/rules/index';
import type { State } from '../../../src/games/breakout/rules/state';
import { restoreState, saveState } from '../../../src/runtime/saved-state';
import { runTick } from '../../../src/runtime/tick';
import database from '../../fixtures/format-1/database.json';
import { choose, finishLevel, start } from './support';

describe('a run suspended in format 1', () => {
  const runs = Object.values(database).filter(
    (record) => record.game === 'breakout' && record.suspended,
  );

  it.each(['campaign', 'endless', 'daily', 'custom'])('opens whole in %s, and plays on', (mode) => {
    const ofMode = runs.filter((run) => run.mode === mode);
    expect(ofMode).not.toEqual([]);
    for (const { suspended, score } of ofMode) {
      const state = restoreState(rules, { version: 1, state: suspended.state }) as State;
      const old = JSON.parse(suspended.state);
      const { quietTicks, offers: _, ...kept } = old;
      const { pace, ...court } = old.court;
      const { glide, ...paddle } = old.paddle;
      expect(state).toMatchObject({
        ...kept,
        score,
        ticksSinceHit: quietTicks,
        court: { ...court, speedScale: pace },
        paddle: { ...paddle, smoothedSteer: glide },
      });

      const bot = createBot(1);
      for (let tick = 0; tick < secondsToTicks(10); tick++)
        runTick(rules, state, bot.read(state), []);
      expect(state.score).toBeGreaterThan(score);
      expect(saveState(rules, state).version).toBe(2);
    }
  });
});

it('keeps all the perks of a format 1 run deep in endless, and its open offer, and lets it win', () => {
  const { suspended } = Object.values(database).find(
    (run) => run.mode === 'endless' && run.suspended,
  );
  const old = JSON.parse(suspended.state);
  const perks = { broad: 3, twin: 2, drill: 1, lucky: 3, net: 2, calm: 1, greed: 3 };
  Object.assign(old.perks, perks);
  Object.assign(old, {
    level: 20,
    phase: 'choosing',
    offers: ['twin', 'hunter', 'net'],
    balls: [],
  });
  old.bricks.fill(null);
  const state = restoreState(rules, { version: 1, state: JSON.stringify(old) }) as State;
  choose(state, 'hunter');
  expect(state).toMatchObject({ level: 21, lives: old.lives, perks: { ...perks, hunter: 1 } });
  finishLevel(state);
  expect(state.offer.kind).toBe('overtime');
});

it('opens a state saved before a perk or a pickup existed, with 0 of each', () => {
  const saved = JSON.parse(JSON.stringify(start('endless')));
  saved.perks.twin = 2;
  delete saved.perks.net;
  delete saved.timers.laser;
  expect(restoreState(rules, { version: 2, state: JSON.stringify(saved) })).toMatchObject({
    perks: { twin: 2, net: 0 },
    timers: { laser: 0 },
  });
});

describe('a saved state', () => {
  it.each<[string, (saved: ReturnType<typeof JSON.parse>) => unknown]>([
    ['a short wall', (saved) => saved.bricks.pop()],
    [
      'an unknown brick',
      (saved) => (saved.bricks[0] = { kind: 'jelly', tint: 'sky', hitsLeft: 1, isCracked: false }),
    ],
    [
      'an unknown perk',
      (saved) => (saved.catching = { tokens: ['flight'], lane: 0, isArmed: false, ticks: 0 }),
    ],
    ['a fuse off the grid', (saved) => saved.fuses.push({ kind: 'blast', cell: 132, ticks: 1 })],
    ['an impossible direction', (saved) => (saved.balls[0].directionX = 2)],
    ['a court with no width', (saved) => (saved.court.width = 0)],
    ['a perk beyond its top tier', (saved) => (saved.perks.gunner = 1e9)],
    ['a level past the campaign', (saved) => (saved.level = 1000)],
    ['level 0', (saved) => (saved.level = 0)],
  ])('is refused with %s', (_name, spoil) => {
    const saved = JSON.parse(JSON.stringify(start()));
    expect(v.is(rules.schema, saved)).toBe(true);
    spoil(saved);
    expect(v.is(rules.schema, saved)).toBe(false);
  });
});
