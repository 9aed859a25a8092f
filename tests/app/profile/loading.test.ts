import { beforeEach, expect, it, vi } from 'vitest';
import { mockInThisFile } from '../../support/mock';

const store = {};
mockInThisFile('/src/app/profile/store.ts', { store });
const { loadProfile } = await import('../../../src/app/profile/loading');

const NEVER = 60_000;
const after = (ms) => () => new Promise((resolve) => setTimeout(resolve, ms));

beforeEach(() => void vi.useFakeTimers({ now: 0 }));

it.each([
  ['an everyday history', { settings: 10, whole: 30 }, { first: 30, all: 30 }],
  ['a long history', { settings: 10, whole: 5000 }, { first: 70, all: 5000 }],
  ['silent storage', { settings: NEVER, whole: NEVER }, { first: 1000, all: 1000 }],
  ['an early read that hangs', { settings: NEVER, whole: 30 }, { first: 30, all: 30 }],
])('with %s, answering at %j ms, start-up goes on at %j', async (_, answerMs, expected) => {
  Object.assign(store, { readEarly: after(answerMs.settings), load: after(answerMs.whole) });
  const { firstRecords, allRecords } = loadProfile();
  const [first, all] = [firstRecords, allRecords].map((each) => each.then(() => Date.now()));
  await vi.runAllTimersAsync();
  expect({ first: await first, all: await all }).toEqual(expected);
});
