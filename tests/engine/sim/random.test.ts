import { expect, it } from 'vitest';
import { random, randomError, randomInteger, randomStream } from '../../../src/engine/sim/random';

const many = (count: number, draw: () => number) => Array.from({ length: count }, draw);

it('spreads evenly over both ends of a range', () => {
  const source = randomStream(1);
  const rolls = many(60_000, () => randomInteger(source, 1, 6));
  for (let face = 1; face <= 6; face++) {
    expect(rolls.filter((roll) => roll === face).length / 10_000).toBeCloseTo(1, 1);
  }
});

it('gives neighbouring seeds and streams unrelated starts', () => {
  const firsts = many(2000, (_, index) => random(randomStream(20270101 + (index >> 1), index & 1)));
  expect(new Set(firsts).size).toBe(2000);
  const rises = firsts.filter((value, index) => value > firsts.at(index - 1)).length;
  expect(rises / 2000).toBeCloseTo(0.5, 1);
});

it('makes errors with a standard deviation of 1', () => {
  const source = randomStream(2);
  const squares = many(20_000, () => randomError(source) ** 2);
  expect(squares.reduce((sum, square) => sum + square) / 20_000).toBeCloseTo(1, 1);
});
