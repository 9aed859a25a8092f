import { expect, it } from 'vitest';
import { readBackup } from '../../src/storage/backup';
import { merge } from '../../src/storage/merge';
import { keyOf, readRecord } from '../../src/storage/records';
import { parseFixture, readFixture } from '../support/fixtures';

const DATABASE = parseFixture(1, 'database.json');

it.each(Object.entries(DATABASE))('opens %s whole', (key, old) => {
  const record = readRecord(old);
  const { format: _, scoreToBeat, suspended, ...unchanged } = old;
  expect(record).toMatchObject({ ...unchanged, format: 2 });
  expect(keyOf(record)).toBe(key);
  expect(record.suspended).toEqual(suspended && { version: 1, state: suspended.state });
  expect(record.challenge?.score).toBe(scoreToBeat);
});

it('fixes the seed of a challenge and of no other run, all under the first rules', () => {
  const runs = Object.values(DATABASE)
    .map(readRecord)
    .filter(({ kind }) => kind === 'run');
  expect(runs.map((run) => run.rulesVersion)).toEqual(Array(16).fill(1));
  expect(runs.filter((run) => run.isSeedFixed)).toMatchObject([
    { id: '135puiq-ekeaa7', challenge: { score: 50, rulesVersion: 1 } },
  ]);
});

it('reads the backup, which gives no reason to rewrite the database that it came from', async () => {
  const { records, brokenCount } = await readBackup(new Blob([readFixture(1, 'backup.txt')]));
  expect(brokenCount).toBe(0);
  expect(records.map(keyOf).sort()).toEqual(Object.keys(DATABASE).sort());
  for (const record of records) {
    const stored = readRecord(DATABASE[keyOf(record)]);
    expect(merge(stored, record)).toBe(stored);
  }
});
