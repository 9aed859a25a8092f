import fc from 'fast-check';
import { expect, it } from 'vitest';
import { at, cycle, idsOf, removeWhere, zeroes } from '../../../src/engine/sim/list';

it('removes in place what `filter` would leave out', () => {
  fc.assert(
    fc.property(fc.array(fc.integer()), (numbers) => {
      const evens = numbers.filter((each) => each % 2 === 0);
      removeWhere(numbers, (each) => each % 2 !== 0);
      expect(numbers).toEqual(evens);
    }),
  );
});

it('gives an item even if it is 0, and throws on a bad index', () => {
  expect(at([5, 0], 1)).toBe(0);
  for (const index of [-1, 2, 0.5, NaN]) expect(() => at([5, 0], index)).toThrow(RangeError);
});

it('repeats a list both ways', () => {
  expect([-4, -3, -1, 0, 2, 3, 7].map((index) => cycle('abc', index)).join('')).toBe('cacacab');
  expect(() => cycle([], 0)).toThrow(RangeError);
});

it("starts a count for each id of a table, in the table's order", () => {
  expect(Object.entries(zeroes(idsOf({ wide: {}, laser: {} })))).toEqual([
    ['wide', 0],
    ['laser', 0],
  ]);
});
