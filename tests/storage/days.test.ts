import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bestStreak, dayAt, dayIndex, streak } from '../../src/storage/days';
import { readRecord } from '../../src/storage/records';
import DATABASE from '../fixtures/format-1/database.json';
import { aRun } from '../support/records';

/** Just after a leap day. */
const TODAY = '2028-03-02';

/** One letter a day, ending today: a medal, a late medal, played with none, or not played. */
function history(days: string) {
  const kinds = { M: { medal: 1 }, L: { medal: 3, isLate: true }, p: { medal: 0 } };
  return Array.from(days).flatMap((letter, index) => {
    const day = dayAt(dayIndex(TODAY) - days.length + 1 + index);
    return kinds[letter] ? [aRun({ day, ...kinds[letter] })] : [];
  });
}

it.each([
  ['MMM', 3],
  ['MMM.', 3],
  ['MM.M', 3],
  ['MM..', 2],
  ['MM...', 0],
  ['MM..M', 1],
  ['M.MMMMM.M', 6],
  ['M.MMMMMM.M', 8],
  ['ppp', 0],
  ['MMLLM', 1],
])('counts the streak of %s as %i', (days, length) => {
  expect(streak(history(days), TODAY)).toBe(length);
});

it('keeps the best streak after it is broken, and when the clock goes back', () => {
  const runs = history('MM.MM...MM');
  expect([streak(runs, TODAY), bestStreak(runs), streak(runs, '2020-01-01')]).toEqual([2, 4, 0]);
});

it('never shortens a streak by adding a medal', () => {
  const days = fc.array(fc.constantFrom('M', 'M', 'M', '.'), {
    minLength: 1,
    maxLength: 40,
    size: 'max',
  });
  fc.assert(
    fc.property(days, fc.nat(), (letters, place) => {
      const before = history(letters.join(''));
      const after = history(letters.with(place % letters.length, 'M').join(''));
      return (
        streak(after, TODAY) >= streak(before, TODAY) && bestStreak(after) >= bestStreak(before)
      );
    }),
    { numRuns: 500 },
  );
});

it('counts a day that was played in format 1, though it has no medal', () => {
  const runs = Object.values(DATABASE).map(readRecord);
  expect(streak(runs, '2027-01-03')).toBe(1);
});
