import fc from 'fast-check';
import { expect, it } from 'vitest';
import { merge, readRecord } from '../../src/storage/records';
import { aRun, SUSPENDED } from '../support/records';

it('tells a good record from a damaged one and from a newer one', () => {
  expect(readRecord(aRun())).toEqual(aRun());
  expect(readRecord({ format: 2, anything: true })).toBe('newer');
  for (const value of [
    null,
    'text',
    [],
    aRun({ score: NaN }),
    aRun({ savedAt: 9e15 }),
    aRun({ day: 'today' }),
  ]) {
    expect(readRecord(value)).toBe('damaged');
  }
});

it('never brings a finished run back, however late or far on the suspended copy', () => {
  const finished = aRun();
  expect(merge(finished, aRun({ ...SUSPENDED, savedAt: 9000, ticks: 9000, score: 900 }))).toBe(
    finished,
  );
});

it('keeps the better score when two tabs finish one run', () => {
  expect(merge(aRun({ score: 300 }), aRun({ score: 200, savedAt: 9000 })).score).toBe(300);
});

it('ends with the same copy in whatever order the copies arrive', () => {
  const small = fc.nat(3);
  const copy = fc.tuple(fc.boolean(), small, small);
  fc.assert(
    fc.property(fc.array(copy, { minLength: 1 }), (drafts) => {
      const copies = drafts.map(([isOpen, score, ticks], savedAt) =>
        aRun({ ...(isOpen && SUSPENDED), score, ticks, savedAt }),
      );
      expect(copies.reduceRight((a, b) => merge(a, b))).toBe(copies.reduce((a, b) => merge(a, b)));
    }),
  );
});
