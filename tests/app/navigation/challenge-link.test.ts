import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cleanName, decodeCurve } from '../../../src/app/navigation/challenge-codes';
import { scoreAt } from '../../../src/runtime/score-history';
import { challengeTo, SITE } from '../../support/challenges';
import { usualOptions } from '../../support/options';
import { GAMES, planLink } from '../../support/plans';
import { aRun } from '../../support/records';

const received = (hash: string) => planLink(hash).record.challenge;
/** Nothing for a minute, then 9,000 points in the next. */
const LATE_SURGE = { stepTicks: 7200, scores: [0, 9000] };

function longestOptions(game, mode) {
  const options = usualOptions(game, mode);
  for (const { id, choices } of mode.options.filter(({ kind }) => kind === 'choice')) {
    options[id] = choices.map(({ value }) => value).sort((a, b) => b.length - a.length)[0];
  }
  return options;
}

describe.each(GAMES)('$listing.id', (game) => {
  it.each(game.listing.modes)('$id fits in 400 characters, with the longest name', (mode) => {
    const name = '明'.repeat(24);
    const run = aRun({
      game: game.listing.id,
      mode: mode.id,
      rulesVersion: mode.rulesVersion,
      options: longestOptions(game, mode),
      seed: 2 ** 32 - 1,
      score: 999_999_999,
      ticks: 5_000_000,
      isSlow: true,
      name,
    });
    const hash = challengeTo(run);
    const levelCode = run.options[mode.options.find(({ kind }) => kind === 'layout')?.id] ?? '';
    expect((SITE + hash).length - levelCode.length).toBeLessThan(400);
    expect(received(hash).name).toBe(name);
  });
});

it('carries the score over time', () => {
  const { curve, score } = received(challengeTo(aRun({ score: 9000, ticks: 14_400 }), LATE_SURGE));
  const friend = decodeCurve(curve, score);
  expect(scoreAt(friend, 7200)).toBe(0);
  expect(Math.abs(scoreAt(friend, 10_800) - 4500)).toBeLessThan(9000 / 1295);
  expect(scoreAt(friend, 14_400)).toBe(9000);
});

it('carries a run with no ticks and no score', () => {
  const { curve } = received(challengeTo(aRun({ score: 0, ticks: 0 })));
  expect(scoreAt(decodeCurve(curve, 0), 0)).toBe(0);
});

it('is refused with any one character of its curve changed, or its name or curve taken out', () => {
  const hash = challengeTo(aRun({ score: 9000, ticks: 14_400, name: 'Ann' }), LATE_SURGE);
  const damaged = [hash.replace(/&by=\w+/, ''), hash.replace(/&curve=\w+/, '')];
  for (let at = hash.indexOf('curve=') + 6; hash[at] !== '&'; at++) {
    damaged.push(hash.slice(0, at) + (hash[at] === '1' ? '2' : '1') + hash.slice(at + 1));
  }
  for (const each of damaged) expect(() => received(each), each).toThrow(/changed/);
});

it.each([
  ['<b>Ann</b>', '<b>Ann</b>'],
  [' \u202EAnn\u2069\n', 'Ann'],
  ['x'.repeat(500), 'x'.repeat(24)],
  [`${'x'.repeat(23)}🧱`, 'x'.repeat(23)],
  ['👩‍👩‍👧 קיר', '👩‍👩‍👧 קיר'],
  ['\u200F', undefined],
])('makes a name safe and short (%#)', (name, expected) => {
  expect(received(challengeTo(aRun({ name }))).name).toBe(expected);
});

it('cleans a name that was put into a link by hand', () => {
  const forged = Buffer.from(`\u202E${'x'.repeat(500)}`).toString('base64url');
  const hash = challengeTo(aRun({ name: 'x'.repeat(24) })).replace(/by=\w+/, `by=${forged}`);
  expect(received(hash).name).toBe('x'.repeat(24));
});

it('opens whatever the name', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 40 }), (name) => {
      expect(received(challengeTo(aRun({ name }))).name ?? '').toBe(cleanName(name));
    }),
  );
});
