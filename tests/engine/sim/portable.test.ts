import fc from 'fast-check';
import { expect, it } from 'vitest';
import { asin, atan, atan2, cos, power, sin } from '../../../src/engine/sim/portable';

/** Evenly spread: `fc.double` would draw mostly tiny numbers. */
const between = (least: number, most: number) =>
  fc.nat(1e9).map((step) => least + ((most - least) * step) / 1e9);

it.each([
  ['sin', sin, Math.sin, [between(-100, 100)]],
  ['cos', cos, Math.cos, [between(-100, 100)]],
  ['atan', atan, Math.atan, [between(-20, 20)]],
  ['atan2', atan2, Math.atan2, [between(-900, 900), between(-900, 900)]],
  ['asin', asin, Math.asin, [between(-1, 1)]],
  ['power', power, Math.pow, [between(0.001, 50), between(-6, 6)]],
  ['a whole power', power, Math.pow, [between(0.5, 2), fc.integer({ min: -60, max: 60 })]],
])('gives %s to thirteen digits', (_, portable, native, inputs) => {
  fc.assert(
    fc.property(fc.tuple(...inputs), (values) => {
      const expected = native(...values);
      return Math.abs(portable(...values) - expected) <= 1e-13 * Math.max(1, Math.abs(expected));
    }),
    { numRuns: 2000 },
  );
});

it('is exact on the axes, and takes -0 for 0', () => {
  expect([sin(0), cos(0), cos(Math.PI), power(0, 0.5), power(7, 0)]).toEqual([0, 1, -1, 0, 1]);
  expect([atan2(0, 0), atan2(1, 0), atan2(0, -1), atan2(-0, -1), atan2(0, -0)]).toEqual([
    0,
    Math.PI / 2,
    Math.PI,
    Math.PI,
    0,
  ]);
});
