import { expect, it } from 'vitest';
import { levelProgress, nextLevel, onwardHash } from '../../src/app/progress';
import { aRun } from '../support/records';

const option = {
  kind: 'level',
  id: 'level',
  sets: [{ levels: ['a', 'b'] }, { levels: ['c', 'd', 'e'] }],
};
const runFrom = (level: string, stats) => aRun({ game: 'g', mode: 'm', options: { level }, stats });

it('keeps the best stars of each level, and opens the level after any that has one', () => {
  const runs = [
    runFrom('1', { stars1: 1 }),
    runFrom('1', { stars1: 3 }),
    runFrom('4', { stars4: 2 }),
  ];
  const levels = levelProgress(option, runs);
  expect(levels.map(({ stars }) => stars)).toEqual([3, 0, 0, 2, 0]);
  expect(levels.map(({ isOpen }) => isOpen)).toEqual([true, true, false, true, true]);
  expect(nextLevel(option, runs)).toBe(2);
});

it('plays again from the level on which a run ended', () => {
  const onward = (level: string, stats) => onwardHash({ options: [option] }, runFrom(level, stats));
  expect(onward('2', { stars2: 1, stars3: 2 })).toBe('#/g/m?level=4');
  expect([onward('2', {}), onward('5', { stars5: 1 })]).toEqual([undefined, undefined]);
});
