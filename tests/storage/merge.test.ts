import fc from 'fast-check';
import { expect, it } from 'vitest';
import { merge } from '../../src/storage/merge';
import { aRun, aSetting, SUSPENDED } from '../support/records';

// Tiny ranges, so that most pairs tie on something.
const bit = fc.nat(1);
const runCopy = fc
  .record(
    {
      score: bit,
      ticks: bit,
      savedAt: bit,
      rulesVersion: bit,
      isSlow: fc.boolean(),
      name: fc.constantFrom('A', 'B'),
      stats: fc.dictionary(fc.constantFrom('x', 'y'), bit, { noNullPrototype: true }),
      suspended: fc.record({ version: bit, state: fc.constantFrom('1', '2') }),
    },
    { requiredKeys: ['score', 'ticks', 'savedAt', 'name'] },
  )
  .map((changes) => aRun(changes));
const mergedRun = fc
  .array(runCopy, { minLength: 1, maxLength: 3 })
  .map((copies) => copies.reduce((a, b) => merge(a, b)));
const setting = fc.tuple(bit, bit).map(([value, savedAt]) => aSetting('theme', value, savedAt));

it.each([
  ['runs', mergedRun],
  ['settings', setting],
])('merges %s commutatively, associatively and idempotently', (_, copy) => {
  fc.assert(
    fc.property(copy, copy, copy, (a, b, c) => {
      const both = merge(a, b);
      expect(merge(b, a)).toEqual(both);
      expect(merge(a, merge(b, c))).toEqual(merge(both, c));
      for (const again of [a, b, { ...both }]) expect(merge(both, again)).toBe(both);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it('ends a run whose last save has the same progress, however late that save', () => {
  expect(merge(aRun(), aRun({ ...SUSPENDED, savedAt: 9000 })).suspended).toBeUndefined();
});

it('keeps only the better score when two tabs finish one run in one table', () => {
  const better = aRun({ score: 300 });
  expect(merge(aRun({ score: 200 }), better)).toEqual(better);
});

it.each([{ isSlow: true }, { rulesVersion: 2 }])(
  'keeps a score that %o would take off its table',
  (table) => {
    expect(merge(aRun(), aRun({ score: 300, ...table })).endings).toEqual([
      { score: 100, isSlow: false, rulesVersion: 1 },
    ]);
  },
);

it('prefers the higher state version to a later save with the same progress', () => {
  const migrated = { version: 2, state: '[]' };
  const merged = merge(aRun({ suspended: migrated }), aRun({ ...SUSPENDED, savedAt: 9000 }));
  expect(merged.suspended).toEqual(migrated);
});
