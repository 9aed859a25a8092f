import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { createBot } from '../../../src/games/asteroids/bot';
import { rules } from '../../../src/games/asteroids/rules';
import { startRound } from '../../../src/games/asteroids/rules/rounds';
import { clearanceAt } from '../../../src/games/asteroids/rules/space';
import { runTick } from '../../../src/runtime/tick';
import { countOf, fly, openSpace, PHONE, placeRock, startRun, TABLET } from './support';

it('starts round n with 3 + 2n large rocks, all away from every ship', () => {
  const anyScreen = fc.record({
    width: fc.integer({ min: 300, max: 2000 }),
    height: fc.constant(800),
  });
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 50 }),
      anyScreen,
      fc.constantFrom('arcade', 'coop'),
      (seed, round, screen, mode) => {
        const state = startRun(mode, seed, screen);
        state.rocks = [];
        startRound(state, round);
        expect(state.rocks.map(({ size }) => size)).toEqual(Array(3 + 2 * round).fill('large'));
        for (const ship of state.ships) expect(clearanceAt(state, ship)).toBeGreaterThan(90);
      },
    ),
  );
});

it('rests after a round, then starts the next at the centre, safe and worth more', () => {
  const { state, ship } = openSpace('classic');
  state.rocks = [];
  ship.x = 100;
  const events = fly(state, 2.65);
  expect([countOf(events, 'roundCleared'), countOf(events, 'roundStarted')]).toEqual([1, 1]);
  expect([state.round, ship.x, ship.safeTicks > 170]).toEqual([2, 400, true]);
  placeRock(state, 'small', 450, 300);
  fly(state, 0.1, { isFiring: true });
  expect(state.score).toBe(150);
});

/** All that a bot meets and breaks in six rounds, in an order that does not depend on its play. */
function wavesMet(mode: string, botSeed: number, screen) {
  const state = startRun(mode, 20270102, screen);
  const bot = createBot(botSeed);
  let mostWarnings = 0;
  const met = { rocks: [] as string[], enemies: [] as string[], drops: [] as string[] };
  while (state.round <= 6 && state.tick < 600 * 120) {
    state.lives = 9;
    const events = [];
    const pickupsBefore = new Set(state.pickups);
    runTick(rules, state, bot.read(state), events);
    for (const { kind, at } of events) {
      if (kind === 'enemyWarned') met.enemies.push(`${state.round} ${at.kind}`);
      if (kind === 'rockBroken') met.rocks.push(`${at.outline.radius} ${at.spin}`);
    }
    for (const pickup of state.pickups) if (!pickupsBefore.has(pickup)) met.drops.push(pickup.kind);
    mostWarnings = Math.max(mostWarnings, state.enemies.filter((one) => one.warningTicks).length);
  }
  expect(mostWarnings, 'enemies come in one at a time').toBeLessThan(2);
  return { ...met, rocks: met.rocks.toSorted() };
}

it('gives everyone the same daily rocks, pieces and enemies, whatever they shoot first', () => {
  const [one, other] = [wavesMet('daily', 1, PHONE), wavesMet('daily', 2, TABLET)];
  expect(one.rocks).toHaveLength(7 * (5 + 7 + 9 + 11 + 13 + 15));
  expect(other.rocks).toEqual(one.rocks);
  expect(other.enemies).toEqual(one.enemies);
  const firsts = [1, 2, 3, 4, 5, 6].map((round) =>
    one.enemies.find((name) => name.startsWith(`${round}`)),
  );
  expect(firsts).toEqual(['1 saucer', '2 carrier', '3 mine', '4 steel', '5 boss', '6 scout']);
});

it('has rocks only in classic', () => {
  expect(wavesMet('classic', 1, PHONE)).toMatchObject({ enemies: [], drops: [] });
});

it('starts and plays round 50, boss and all', () => {
  const state = startRun();
  const bot = createBot(1);
  state.rocks = [];
  state.lives = 99;
  startRound(state, 50);
  while (state.tick < 20 * 120) runTick(rules, state, bot.read(state), []);
  expect(state.counts.rocks).toBeGreaterThan(20);
  expect(state.enemies).toMatchObject([{ kind: 'boss' }]);
  expect(v.is(rules.schema, state)).toBe(true);
});
