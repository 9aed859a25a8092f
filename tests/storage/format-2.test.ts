// What version 2.0 wrote must open whole, for ever. Every expected value comes from the fixtures.
import { expect, it } from 'vitest';
import { loadGames } from '../../src/games/index';
import { restoreState, saveState } from '../../src/runtime/saved-state';
import { readBackup } from '../../src/storage/backup';
import { keyOf, readRecord } from '../../src/storage/records';
import { parseFixture, readFixture } from '../support/fixtures';
import { playBot } from '../support/play';

const GAMES = await loadGames();
const DATABASE = parseFixture(2, 'database.json');
const RECORDS = Object.values(DATABASE);
const RUNS = RECORDS.filter(({ kind }) => kind === 'run');
const SUSPENDED = RUNS.filter(({ suspended }) => suspended);

const gameOf = (run) => GAMES.find(({ listing }) => listing.id === run.game);
const distinct = (values) => [...new Set(values)].sort((a, b) => a.localeCompare(b));

it('opens every record with nothing dropped', () => {
  for (const [key, record] of Object.entries(DATABASE)) {
    expect(readRecord(record)).toEqual(record);
    expect(keyOf(record)).toBe(key);
  }
});

it('reads the same records from the backup', async () => {
  const { records, brokenCount } = await readBackup(new Blob([readFixture(2, 'backup.txt')]));
  expect(brokenCount).toBe(0);
  expect(Object.fromEntries(records.map((record) => [keyOf(record), record]))).toEqual(DATABASE);
});

it.each(SUSPENDED)('opens a run of $game $mode as it was, and plays on', (run) => {
  const game = gameOf(run);
  const state = restoreState(game.rules, run.suspended);
  expect(state).toMatchObject({ score: run.score, playedTicks: run.ticks, isOver: false });
  expect(game.rules.stats(state)).toMatchObject(run.stats);

  playBot(game, state, 1, 5);
  expect(state.playedTicks).toBeGreaterThan(run.ticks);
  expect(restoreState(game.rules, saveState(game.rules, state))).toMatchObject({
    score: state.score,
  });
});

it.each([
  'isSlow',
  'isSeedFixed',
  'isSlowFixed',
  'isLost',
  'day',
  'isLate',
  'medal',
  'predatesMedals',
  'rank',
  'challenge.name',
  'challenge.curve',
  'levelName',
  'suspended.history',
  'endings',
  'namedAt',
  'number',
  'movers',
  'world',
])('has a record with %s', (path) => {
  const valueIn = (record) => path.split('.').reduce((value, member) => value?.[member], record);
  expect(RECORDS.some(valueIn)).toBe(true);
});

it('has finished runs of four games, suspended runs of 14 modes, and both level codes', () => {
  const finished = RUNS.filter(({ suspended }) => !suspended);
  expect(distinct(finished.map(({ game }) => game))).toHaveLength(4);
  expect(distinct(SUSPENDED.map(({ game, mode }) => `${game}/${mode}`))).toHaveLength(14);
  expect(SUSPENDED.some(({ suspended }) => JSON.parse(suspended.state).offer)).toBe(true);
  const { still, moving } = parseFixture(2, 'links.json').levels;
  expect([still, moving].map((hash) => /layout=(\d)/.exec(hash)[1])).toEqual(['1', '2']);
});
