import { expect, test } from 'vitest';
import { SCHEMES } from '../../../src/games/asteroids/schemes';
import { humanLike, measure } from './difficulty';
import { PHONE, TABLET } from './support';

const SEEDS = 100;

test('a human-like bot lasts 2 to 6 minutes with each scheme, and is safe at first', () => {
  const table: Record<string, ReturnType<typeof measure>> = {};
  for (const scheme of SCHEMES) {
    table[`${scheme}, phone`] = measure(SEEDS, 'arcade', humanLike(scheme), PHONE);
    table[`${scheme}, tablet`] = measure(SEEDS, 'arcade', humanLike(scheme), TABLET);
  }
  console.table(table);
  for (const row of Object.values(table)) {
    expect(row.medianMinutes).toBeGreaterThanOrEqual(2);
    expect(row.medianMinutes).toBeLessThanOrEqual(6);
    expect(row.earlyLosses / SEEDS).toBeLessThanOrEqual(0.05);
    expect(row.unfinished).toBe(0);
  }
});

test('runs end in the other modes, and for the bot that players watch', () => {
  const table = {
    'classic mode': measure(SEEDS, 'classic', humanLike('twin')),
    'coop mode': measure(SEEDS, 'coop', humanLike('thumb')),
    'watched bot': measure(SEEDS / 10, 'arcade'),
  };
  console.table(table);
  for (const row of Object.values(table)) expect(row.unfinished).toBe(0);
});
