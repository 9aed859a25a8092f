import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { BEGINNER, createBot } from '../../../src/games/pong/bot';
import { DAILIES, DAILY_IDS, dailyIdOf } from '../../../src/games/pong/content/daily';
import { daily } from '../../../src/games/pong/daily';
import { rules } from '../../../src/games/pong/rules';
import { DAILY } from '../../../src/games/pong/rules/tuning';
import { presentation } from '../../../src/games/pong/view';
import { hud } from '../../../src/games/pong/view/summary';
import { seedsOf } from '../../support/dailies';
import { drag, HELD_PUSHES, holding, playOut, start, TABLET, tick, winPoint } from './support';

const SEEDS = seedsOf(2027);
const seedOf = (id: string) => SEEDS.find((seed) => dailyIdOf(seed) === id)!;

describe.each(DAILY_IDS)('%s', (id) => {
  const seed = seedOf(id);
  const { rival, twist = null, court = 'plain', pointsToWin } = DAILIES[id];

  test('is the match that its card shows, on any screen', () => {
    const state = start('daily', { seed, screen: TABLET });
    expect(state).toMatchObject({ opponent: { id: rival }, twist, court, pointsToWin });
    expect(presentation.worlds.of(state)).toBe(daily.twist(seed).world);
    expect(presentation.hud(state).status).toContain(daily.twist(seed).name);
  });

  test('plays to its end in states that can be saved', () => {
    const state = start('daily', { seed });
    const bot = createBot(1, BEGINNER);
    while (!state.isOver) {
      if (!tick(state, bot.read(state)).some(({ kind }) => kind === 'goal')) continue;
      expect(v.parse(rules.schema, JSON.parse(JSON.stringify(state)))).toEqual(state);
    }
    expect(Math.max(...state.points)).toBe(pointsToWin);
  });

  test('scores nothing for doing nothing', () => {
    expect(playOut(start('daily', { seed }), holding(0)).score).toBe(0);
  });

  test.each(HELD_PUSHES)('gives no medal for holding a push of %d', (push) => {
    const { score } = playOut(start('daily', { seed }), holding(push));
    expect(score).toBeLessThan(daily.targets(seed)[0]);
  });
});

test('a point scores only soon after the paddle has moved', () => {
  const state = start('daily', { seed: seedOf('ice') });
  tick(state, drag(1));
  winPoint(state, 0);
  expect(state.score).toBe(250);
  state.waitTicks = DAILY.activeTicks;
  for (let ticks = 0; ticks < DAILY.activeTicks; ticks++) tick(state);
  winPoint(state, 0);
  expect(state).toMatchObject({ score: 250, points: [2, 0] });
});

test('the HUD says so while a still paddle scores nothing', () => {
  const state = start('daily', { seed: seedOf('ice') });
  tick(state);
  expect(hud(state).status).toBe('Move to score');
  tick(state, drag(1));
  expect(hud(state).status).toContain('Sprinter');
});

test.each([
  ['0'.repeat(15), ['great', 'great', 'great', 'great', 'great']],
  [`0001${'0'.repeat(12)}`, ['great', 'good', 'great', 'great', 'great']],
  [`1000000${'1'.repeat(14)}`, ['good', 'great', 'bad', 'unreached', 'unreached']],
])('points won by the seats %s are marked %j', (seats, marks) => {
  const state = start('daily', { seed: seedOf('fog') });
  for (const seat of seats) winPoint(state, seat === '0' ? 0 : 1);
  expect(state.isOver).toBe(true);
  expect(daily.marks(rules.stats(state))).toEqual(marks);
});
