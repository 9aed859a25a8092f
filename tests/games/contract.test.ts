// What the app relies on in the rules of every game and mode in the list, with the bots playing.
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../src/engine/sim/time';
import { loadGames } from '../../src/games/index';
import { restoreState, saveState } from '../../src/runtime/saved-state';
import { Simulation } from '../../src/runtime/simulation';
import { runTick } from '../../src/runtime/tick';
import { readRecord } from '../../src/storage/records';
import database from '../fixtures/format-1/database.json';
import { createState, PHONE, playBot } from '../support/play';

const GAMES = await loadGames();
const OLD_SUSPENDED_RUNS = Object.values(database)
  .map(readRecord)
  .filter((record) => record.suspended);
const LONGEST_RUN_SECONDS = 3600;
/** A whole run is checked this often, so that a long one stays quick. */
const CHECK_EVERY_TICKS = secondsToTicks(2);

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const fallenStats = (before, after) =>
  Object.keys(before).filter((stat) => (after[stat] ?? 0) < before[stat]);

function isPlainData(value, seen = new Set()) {
  if (typeof value === 'number') return Number.isFinite(value);
  if (value === null || typeof value !== 'object') return value !== undefined;
  if (seen.has(value)) return false;
  seen.add(value);
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && Object.values(value).every((member) => isPlainData(member, seen));
}

describe.each(GAMES)('$listing.id', (game) => {
  const { rules, presentation, listing } = game;

  describe.each(listing.modes)('$id', (mode) => {
    const create = (seed: number) => createState(game, mode, seed);

    it('plays the same from the same seed, and differently from another', () => {
      // The bot's seed is held, and only what a player would see is compared: a state holds its seed.
      function seen(seed: number) {
        const state = create(seed);
        const moments = [];
        playBot(game, state, 1, 20, (_input, events) => {
          const places = rules.players(state).map(({ x, y }) => [x, y]);
          if (events.length > 0) moments.push([state.tick, state.score, places]);
        });
        return moments;
      }
      const first = seen(7);
      expect(seen(7)).toEqual(first);
      expect([seen(8), seen(9)]).not.toEqual([first, first]);
    });

    it('replays from its recorded input to the same state', () => {
      const recording = [];
      const played = playBot(game, create(4), 4, 30, (input, _events, choice) =>
        recording.push(throughJson({ input, choice })),
      );
      const replay = new Simulation(rules, create(4), {
        read: ({ tick }) => recording[tick].input,
        choose: ({ tick }) => recording[tick].choice,
      });
      while (replay.state.tick < recording.length) replay.tick();
      expect(throughJson(replay.state)).toEqual(throughJson(played));
    });

    it('goes on identically when it is saved and restored again and again', () => {
      const original = create(3);
      let copy = create(3);
      playBot(game, original, 3, 40, (input, _events, choice) => {
        runTick(rules, copy, input, [], choice);
        if (original.tick % 250 === 0) copy = restoreState(rules, saveState(rules, copy));
      });
      expect(throughJson(copy)).toEqual(throughJson(original));
    });

    it('changes its HUD only in a tick that has events', () => {
      const state = create(6);
      const shown = () => JSON.stringify([state.score, presentation.hud(state)]);
      let before = shown();
      playBot(game, state, 6, 30, (_input, events) => {
        const now = shown();
        if (now !== before) expect(events, `${before} became ${now}`).not.toEqual([]);
        before = now;
      });
    });

    it('stays valid to its end, with a score and stats that never fall and then stand', () => {
      const state = create(11);
      let score = 0;
      let stats = {};
      playBot(game, state, 11, LONGEST_RUN_SECONDS, (_input, events) => {
        if (state.score < score) expect.fail(`The score fell from ${score} to ${state.score}`);
        score = state.score;
        const isDue = state.tick % CHECK_EVERY_TICKS === 0 || state.isOver;
        if (events.length === 0 && !isDue) return;
        const now = { ...rules.stats(state) };
        const fallen = fallenStats(stats, now);
        if (fallen.length > 0) expect.fail(`${fallen.join()} fell in tick ${state.tick}`);
        stats = now;
        if (!isDue) return;
        expect(isPlainData(state), 'the state is plain data').toBe(true);
        v.assert(rules.schema, state);
        expect(presentation.hud(state).status).toBeTypeOf('string');
      });
      expect(state.isOver).toBe(true);
      expect(presentation.outcome(state).title).not.toBe('');

      const { playedTicks } = state;
      const behindResult = new Simulation(rules, state, game.createBot(11));
      behindResult.advance(presentation.staging.lingerSeconds + 2);
      expect(state).toMatchObject({ score, playedTicks, isOver: true });
      expect(rules.stats(state)).toEqual(stats);
      expect(isPlainData(state)).toBe(true);
    });

    it('starts with every value of every choice', () => {
      for (const { id, choices = [] } of mode.options) {
        for (const { value } of choices) {
          const state = playBot(game, createState(game, mode, 2, PHONE, { [id]: value }), 2, 3);
          expect(v.is(rules.schema, state), `${id}=${value}`).toBe(true);
        }
      }
    });
  });
});

it.each(OLD_SUSPENDED_RUNS)('opens a format 1 run of $game $mode, and plays on', (run) => {
  const game = GAMES.find(({ listing }) => listing.id === run.game);
  expect(game.listing.modes.map(({ id }) => id)).toContain(run.mode);
  const state = restoreState(game.rules, run.suspended);
  expect(state).toMatchObject({ score: run.score, playedTicks: run.ticks, isOver: false });
  expect(fallenStats(run.stats, game.rules.stats(state))).toEqual([]);
  expect(game.presentation.hud(state).status).not.toBe('');

  playBot(game, state, 1, 20);
  expect(state.score).toBeGreaterThanOrEqual(run.score);
  expect(fallenStats(run.stats, game.rules.stats(state))).toEqual([]);
  expect(restoreState(game.rules, saveState(game.rules, state))).toEqual(throughJson(state));
});
