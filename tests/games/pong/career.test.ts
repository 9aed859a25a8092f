import { expect, test } from 'vitest';
import { career } from '../../../src/games/pong/career';
import { listing } from '../../../src/games/pong/listing';
import { rules } from '../../../src/games/pong/rules';
import { fullHalfLength } from '../../../src/games/pong/rules/paddle';
import { isCharged } from '../../../src/games/pong/rules/smash';
import { approach, playUntil, start, winPoint } from './support';

const climbWith = (perk: string, from = '1') => start('ladder', { options: { perk, from } });

test('each starting power is held back until the rank that announces it', () => {
  const { choices } = listing.modes[0].options.find(({ id }) => id === 'perk');
  expect(choices.map(({ rank }) => rank)).toEqual([undefined, 5, 11, 17]);
  expect(career.unlocks.map(({ rank }) => rank)).toEqual([5, 11, 17]);
});

test('a starting power replaces the older of a checkpoint’s two', () => {
  expect(climbWith('mirror', '7').paddles[0].perks).toEqual(['pinch', 'mirror']);
});

test('Charged has a smash ready', () => {
  expect(climbWith('charged').paddles.map(isCharged)).toEqual([true, false]);
});

test.each([
  ['none', 'plain'],
  ['mirror', 'counter'],
])('with %s, a smash met halfway along the paddle goes back as a %s shot', (perk, shot) => {
  const state = climbWith(perk);
  Object.assign(approach(state, 0, 0.5), { isSmash: true, hitter: 1 });
  expect(playUntil(state, 'return').shot).toBe(shot);
});

test('Comeback lengthens a paddle that is behind', () => {
  const state = climbWith('comeback');
  winPoint(state, 1);
  expect(fullHalfLength(state, state.paddles[0])).toBeCloseTo(38 * 1.15);
});

test.each([
  ['match', { level: 'medium', court: 'ice' }, { mediumWins: 1, courtWins: 1, twistWins: 0 }],
  ['match', { level: 'hard', twist: 'fog' }, { hardWins: 1, courtWins: 0, twistWins: 1 }],
  ['ladder', { difficulty: 'fierce' }, { fierceRungs: 1, courtWins: 0 }],
  ['ladder', {}, { rungs: 1, fierceRungs: 0 }],
])('a %s win with %j counts towards goals as %j', (mode, options, stats) => {
  const state = start(mode, { options });
  while (state.phase !== 'break') winPoint(state, 0);
  expect(rules.stats(state)).toMatchObject(stats);
});
