import { expect, it } from 'vitest';
import { FORMAT, readRecord } from '../../src/storage/records';
import { aRun } from '../support/records';

it('tells a good record from a newer one', () => {
  expect(readRecord(aRun())).toEqual(aRun());
  expect(readRecord({ format: FORMAT + 1, anything: true })).toBe('newer');
});

it.each([
  [null],
  ['text'],
  [[]],
  [aRun({ score: NaN })],
  [aRun({ savedAt: 9e15 })],
  [aRun({ day: 'today' })],
  [aRun({ suspended: { state: '{}' } })],
  [aRun({ format: 1, scoreToBeat: -1 })],
  [aRun({ format: 1, suspended: 'yes' })],
])('calls a bad record damaged (%#)', (value) => {
  expect(readRecord(value)).toBe('damaged');
});
