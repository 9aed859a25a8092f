import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { createBot } from '../../../src/games/asteroids/bot';
import { rules } from '../../../src/games/asteroids/rules';
import { restoreState, saveState } from '../../../src/runtime/saved-state';
import { Simulation } from '../../../src/runtime/simulation';
import database from '../../fixtures/format-1/database.json';
import { startRun } from './support';

const suspendedRuns = Object.values(database).filter(
  (record) => record.game === 'asteroids' && record.suspended,
);

it('has a version 1 save of every mode to test with', () => {
  const modes = new Set(suspendedRuns.map(({ mode }) => mode));
  expect(modes).toEqual(new Set(['arcade', 'classic', 'coop', 'daily']));
});

describe.each(suspendedRuns)('a version 1 save of $mode', (record) => {
  const restore = () => restoreState(rules, { version: 1, state: record.suspended.state });

  it('opens whole, with the stats that were stored beside it', () => {
    const {
      tally,
      livesEarnedInRound: _,
      bullets,
      ...unchanged
    } = JSON.parse(record.suspended.state);
    const state = restore();
    expect(state).toMatchObject({ ...unchanged, score: record.score, playedTicks: tally.ticks });
    expect(state.bullets).toMatchObject(
      bullets.map(({ x, y, lifeTicks }) => ({ x, y, lifeTicks })),
    );
    const earned = Object.entries(rules.stats(state)).filter(([, value]) => value > 0);
    expect(Object.fromEntries(earned)).toEqual(record.stats);
  });

  it('plays on, and saves as version 2', () => {
    const state = restore();
    new Simulation(rules, state, createBot(1)).advance(10);
    expect(state.score).toBeGreaterThan(record.score);
    expect(saveState(rules, state).version).toBe(2);
  });
});

it.each([10, 23])(
  'keeps nine ships in round %d of a version 1 save, and plays on past its boss',
  (round) => {
    const saved = JSON.parse(suspendedRuns.find(({ mode }) => mode === 'arcade').suspended.state);
    Object.assign(saved, { round, lives: 9, arrivals: 8, rocks: [] });
    Object.assign(saved.enemies[0], { kind: 'boss', health: 100 });
    const state = restoreState(rules, { version: 1, state: JSON.stringify(saved) });
    expect(state).toMatchObject({ round, lives: 9, score: saved.score });
    state.ships[0].safeTicks = 1e6;
    const simulation = new Simulation(rules, state, createBot(1));
    while (state.round === round && state.tick < 30_000) simulation.tick();
    expect([state.round, state.lives, state.counts.boss]).toEqual([round + 1, 9, 1]);
  },
);

it('opens a save from before an enemy or a power was added', () => {
  const state = startRun();
  const older = structuredClone(state);
  delete older.counts.scout;
  delete older.ships[0].powerTicks.shield;
  expect(restoreState(rules, { version: 2, state: JSON.stringify(older) })).toEqual(state);
});

it.each([
  ['no ship', (state) => (state.ships = [])],
  ['a huge round', (state) => (state.round = 1e9)],
  ['a huge field', (state) => (state.field.width = 1e9)],
  ['an unknown rock', (state) => (state.rocks[0].size = 'huge')],
  ['a rock with no corners', (state) => (state.rocks[0].outline.corners = [])],
])('refuses a save with %s', (_, damage) => {
  const state = startRun();
  damage(state);
  expect(v.is(rules.schema, state)).toBe(false);
});
