import { expect, it } from 'vitest';
import { messageFaults } from './message-faults';

const LIVES = '{n, plural, one {# life} other {# lives}}';
const MEDAL = '{medal, select, gold {Gold} other {Bronze}}';
const faultsIn = (language: string, english: string, message: string) =>
  messageFaults(message, english, new Intl.PluralRules(language));

it.each([
  ['ja', LIVES, '{n, plural, other {#機}}'],
  ['de', LIVES, '{n, plural, =1 {Ein Leben} other {# Leben}}'],
  ['ru', LIVES, 'Жизни: {n, number}'],
  ['pl', '{n, number} ahead', '{n, plural, one {# a} few {# b} many {# c} other {# d}}'],
])('accepts in %s, for %s, %s', (language, english, message) => {
  expect(faultsIn(language, english, message)).toEqual([]);
});

it.each([
  ['de', 'Back', ' ', 'is empty'],
  ['de', 'Play {game}', '{game spielen', 'does not parse'],
  ['de', 'Play {game}', 'Spielen', 'lacks {game}'],
  ['de', 'Play', '{game} spielen', 'has {game}'],
  ['de', '{n, number}', '{n}', 'lacks {n, number}'],
  ['de', 'Play {game}', '{game} {game, plural, one {a} other {b}}', 'no such number'],
  ['de', MEDAL, '{medal, select, other {Bronze}}', 'lacks the case gold'],
  ['de', '{n, plural, =0 {None} one {#} other {#}}', '{n, number}', 'lacks the case =0'],
  ['fr', 'Play {game}', "L'{game}", 'write ’'],
  ['ja', LIVES, LIVES, 'has the form "one"'],
  ['pl', LIVES, LIVES, 'lacks "few" (for 2, 3, 4)'],
  ['ru', LIVES, '{n, plural, one {a} few {# b} many {# c} other {# d}}', 'needs # in "one"'],
])('refuses in %s, for %s, %s', (language, english, message, fault) => {
  expect(faultsIn(language, english, message).join()).toContain(fault);
});
