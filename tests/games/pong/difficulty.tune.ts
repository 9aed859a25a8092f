// The figures in docs/pong.md: `npm run tune -- pong`.
import { expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '../../../src/engine/sim/time';
import { createBot, PRACTISED } from '../../../src/games/pong/bot';
import { RIVAL_IDS } from '../../../src/games/pong/content/opponents';
import type { State } from '../../../src/games/pong/rules/state';
import { ladderMatch, PHONE, start, TABLET, tick } from './support';

/** The share of matches that the practised bot wins from seat 0, and their mean lengths. */
function measure(matches: number, create: (seed: number) => State) {
  let wins = 0;
  let returns = 0;
  let points = 0;
  let ticks = 0;
  for (let seed = 1; seed <= matches; seed++) {
    const state = create(seed);
    const bot = createBot(seed, PRACTISED);
    while (state.phase !== 'break') {
      for (const event of tick(state, bot.read(state))) if (event.kind === 'return') returns++;
    }
    wins += state.counts.wins;
    points += state.points[0] + state.points[1];
    ticks += state.playedTicks;
  }
  return {
    percent: (100 * wins) / matches,
    rally: returns / points,
    seconds: ticks / matches / TICKS_PER_SECOND,
  };
}

/** Prints a row, and gives the share won on the longest court and on the squarest. */
function row(name: string, matches: number, create: (seed: number, screen: typeof PHONE) => State) {
  const results = [PHONE, TABLET].map((screen) => measure(matches, (seed) => create(seed, screen)));
  const cells = results.map(
    ({ percent, rally, seconds }) =>
      `${percent.toFixed(1).padStart(5)}% won, ${rally.toFixed(1).padStart(4)} returns a point, ${seconds.toFixed(0).padStart(3)} s`,
  );
  console.log(`${name.padEnd(14)} phone ${cells[0]} | tablet ${cells[1]}`);
  return results.map(({ percent }) => percent);
}

test.each([
  ['easy', 90],
  ['medium', 65],
  ['hard', 35],
  ['expert', 10],
])('the practised bot beats %s in about %i of 100 matches', (level, target) => {
  const options = { level };
  for (const percent of row(level, 500, (seed, screen) =>
    start('match', { seed, screen, options }),
  )) {
    expect(Math.abs(percent - target)).toBeLessThanOrEqual(10);
  }
});

test.each(['off', 'on'])('equal bots win half from either side, with the party %s', (party) => {
  const create = (seed: number, screen: typeof PHONE) =>
    start('versus', { seed, screen, options: { party } });
  for (const percent of row(`party ${party}`, 1000, create)) {
    expect(Math.abs(percent - 50)).toBeLessThanOrEqual(5);
  }
});

test('each rung of the ladder is harder than the last', () => {
  const percents = RIVAL_IDS.map((rival) => {
    const [phone, tablet] = row(rival, 500, (seed, screen) => ladderMatch(rival, seed, screen));
    return (phone! + tablet!) / 2;
  });
  expect(percents).toEqual(percents.toSorted((a, b) => b - a));
});
