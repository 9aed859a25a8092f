import { expect, test } from 'vitest';
import { pairOf, pairsOf } from '../../../src/app/profile/pairs';
import { listing } from '../../../src/games/pong/listing';
import { aRun } from '../../support/records';

const versus = listing.modes.find(({ id }) => id === 'versus');
const match = (savedAt: number, blue: string, amber: string, winsStat?: string) =>
  aRun({ savedAt, options: { blue, amber }, stats: winsStat ? { [winsStat]: 1 } : {} });
const inWords = ({ figures }) =>
  figures.map(({ label, value }) => `${value} ${label.replace(/[\u2068\u2069]/g, '')}`);

test('a pair keeps one tally, whichever end each took and however they capitalised', () => {
  const runs = [
    match(1, 'ann', 'Bo', 'blueWins'),
    match(2, 'Bo', 'ANN', 'amberWins'),
    match(3, 'Cy', 'Ann', 'blueWins'),
    match(4, 'Bo', 'Ann', 'blueWins'),
  ];
  expect(pairsOf(versus, runs).map(inWords)).toEqual([
    ['2 won by Ann', '1 won by Bo'],
    ['0 won by Ann', '1 won by Cy'],
  ]);
  expect(inWords(pairOf(versus, runs, runs[2]))).toEqual(['0 won by Ann', '1 won by Cy']);
});

test('a match with no names or no winner makes no pair, and one name is enough', () => {
  const runs = [
    aRun({ stats: { blueWins: 1 } }),
    match(1, '', '', 'blueWins'),
    match(2, 'Ann', 'Bo'),
  ];
  expect(pairsOf(versus, runs)).toEqual([]);
  expect(pairsOf(versus, [match(3, 'Ann', '', 'blueWins')]).map(inWords)).toEqual([
    ['0 won by Amber', '1 won by Ann'],
  ]);
});
