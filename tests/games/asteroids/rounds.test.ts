import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { createBot } from '../../../src/games/asteroids/bot';
import { RAIDERS } from '../../../src/games/asteroids/content/raiders';
import { featuredEnemy, sectorOf } from '../../../src/games/asteroids/rules/waves';
import { rules } from '../../../src/games/asteroids/rules';
import { startRound } from '../../../src/games/asteroids/rules/rounds';
import { clearanceAt } from '../../../src/games/asteroids/rules/space';
import { runTick } from '../../../src/runtime/tick';
import { countOf, fly, openSpace, PHONE, placeRock, startRun, TABLET, tick } from './support';

it('starts round n of Classic with 3 + 2n large rocks, and any round clear of every ship', () => {
  const anyScreen = fc.record({
    width: fc.integer({ min: 300, max: 2000 }),
    height: fc.constant(800),
  });
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 50 }),
      anyScreen,
      fc.constantFrom('classic', 'arcade', 'coop'),
      (seed, round, screen, mode) => {
        const state = startRun(mode, seed, screen);
        state.rocks = [];
        startRound(state, round);
        expect(state.rocks.map(({ size }) => size)).toEqual(
          Array(mode === 'classic' ? 3 + 2 * round : 5).fill('large'),
        );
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

/** All that a bot meets and breaks in three rounds, in an order that does not depend on its play. */
function wavesMet(mode: string, botSeed: number, screen) {
  const state = startRun(mode, 20270102, screen);
  const bot = createBot(botSeed);
  const met = { rocks: [] as string[], enemies: [] as string[], drops: [] as string[] };
  while (state.round <= 3 && state.tick < 600 * 120) {
    state.lives = 9;
    const events = [];
    const pickupsBefore = new Set(state.pickups);
    runTick(rules, state, bot.read(state), events, state.offer?.choices[0]);
    for (const { kind, at } of events) {
      if (kind === 'enemyWarned' && at.kind !== 'comet')
        met.enemies.push(`${state.round} ${at.kind}`);
      if (kind === 'rockBroken') met.rocks.push(`${at.outline.radius} ${at.spin}`);
    }
    for (const pickup of state.pickups) if (!pickupsBefore.has(pickup)) met.drops.push(pickup.kind);
  }
  return { ...met, rocks: met.rocks.toSorted() };
}

it('gives everyone the same daily rocks, pieces and enemies, whatever they shoot first', () => {
  const [one, other] = [wavesMet('daily', 1, PHONE), wavesMet('daily', 2, TABLET)];
  expect(one.rocks.length).toBeGreaterThan(150);
  expect(other.rocks).toEqual(one.rocks);
  expect(other.enemies).toEqual(one.enemies);
  expect(one.enemies.slice(0, 2)).toEqual(['1 scout', '2 rammer']);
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
  while (state.tick < 8 * 120) runTick(rules, state, bot.read(state), []);
  expect(state.counts.rocks).toBeGreaterThan(3);
  expect(state.enemies[0].kind).toBe('frostStar');
  expect(v.is(rules.schema, state)).toBe(true);
});

it('brings something new in each of the twenty rounds, with all twelve raiders', () => {
  const features = Array.from(
    { length: 20 },
    (_, index) =>
      featuredEnemy(startRun(), index + 1) ?? sectorOf(startRun(), index + 1).hazard.kind,
  );
  expect(new Set(features).size).toBe(20);
  expect(features.filter((kind) => kind in RAIDERS)).toHaveLength(12);
});

it('never lands a rock on a ship', () => {
  const { state, ship } = openSpace();
  state.rocksToCome = 1;
  tick(state);
  const [{ rock }] = state.comingRocks;
  for (let ticks = 0; ticks < 300; ticks++) {
    Object.assign(rock, { x: ship.x, y: ship.y });
    tick(state);
  }
  expect(state.rocks).not.toContain(rock);
  while (state.comingRocks.length > 0) tick(state);
  expect(clearanceAt(state, ship)).toBeGreaterThan(50);
});

it.each([
  ['arcade', 1],
  ['classic', 0],
])('in %s, the last rock finds a ship at rest %d times', (mode, losses) => {
  const { state } = openSpace(mode);
  state.arrivals = 9;
  expect(countOf(fly(state, 8), 'shipLost')).toBe(losses);
});

it.each([
  ['relaxed', 2],
  ['normal', 3],
  ['fierce', 5],
])('on %s, sends %d comets in 21 s', (difficulty, comets) => {
  const { state, ship } = openSpace('arcade', { difficulty });
  state.round = 3;
  ship.safeTicks = 1e6;
  expect(countOf(fly(state, 21), 'enemyWarned')).toBe(comets);
});

it.each([
  ['relaxed', 8],
  ['normal', 11],
])('on %s, sends no rock at once to a field that holds %d', (difficulty, load) => {
  const rocksSentWith = (rocks: number) => {
    const { state } = openSpace('arcade', { difficulty });
    state.rocksToCome = 1;
    while (state.rocks.length < rocks) placeRock(state, 'small', 20, 20);
    tick(state);
    return state.comingRocks.length;
  };
  expect([rocksSentWith(load - 1), rocksSentWith(load)]).toEqual([1, 0]);
});

it('has a gale that carries a ship along', () => {
  const { state, ship } = openSpace();
  state.round = 8;
  fly(state, 3);
  expect(Math.hypot(ship.x - 400, ship.y - 300)).toBeGreaterThan(50);
});

it('offers the win after round 20, and goes on in overtime with an upgrade', () => {
  const { state } = openSpace();
  Object.assign(state, { round: 20, arrivals: 1, rocks: [] });
  while (!state.offer) tick(state);
  expect([state.hasWon, state.offer.kind]).toEqual([true, 'overtime']);
  tick(state, {}, 'overtime');
  tick(state, {}, state.offer.choices[0]);
  fly(state, 2.5);
  expect([state.round, state.isOver, state.ships[0].upgrades.length]).toEqual([21, false, 1]);
});
