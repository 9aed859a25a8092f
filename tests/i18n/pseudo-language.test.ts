import MessageFormat from '@messageformat/core';
import { expect, it } from 'vitest';
import { pseudoTranslate } from '../../build/pseudo-language';

const format = (message: string, values = {}) =>
  new MessageFormat('en').compile(pseudoTranslate(message))(values);

it('leaves no Latin letter, and makes words longer', () => {
  const english = 'The quick brown fox jumps over a lazy dog.';
  expect(format(english)).not.toMatch(/[a-z]/i);
  expect(format(english).length).toBeGreaterThan(english.length * 1.25);
});

it('keeps arguments and plural forms working', () => {
  const message = '{name} has {count, plural, one {# life} other {# lives}}';
  expect(format(message, { name: 'Ann', count: 1 })).toMatch(/^Ann [א-ת]+ 1 [א-ת]{6}$/);
  expect(format(message, { name: 'Ann', count: 2500 })).toMatch(/^Ann [א-ת]+ 2,500 [א-ת]{7}$/);
});
