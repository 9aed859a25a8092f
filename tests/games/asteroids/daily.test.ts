import { describe, expect, it } from 'vitest';
import { TWIST_IDS, twistIdOf, TWISTS } from '../../../src/games/asteroids/content/twists';
import { daily } from '../../../src/games/asteroids/daily';
import { rules } from '../../../src/games/asteroids/rules';
import { hurtShip } from '../../../src/games/asteroids/rules/damage';
import { awardPoints } from '../../../src/games/asteroids/rules/score';
import { enemiesInRound, paceOf } from '../../../src/games/asteroids/rules/waves';
import { hud, outcome, worlds } from '../../../src/games/asteroids/view/summary';
import { restoreState } from '../../../src/runtime/saved-state';
import database from '../../fixtures/format-1/database.json';
import { seedsOf } from '../../support/dailies';
import { HELD_INPUTS, playOut } from './measure';
import { fly, startRun, tick } from './support';

const SEEDS = seedsOf(2027);
const seedOf = (id: string) => SEEDS.find((seed) => twistIdOf(seed) === id)!;
const startDaily = (id: string) => startRun('daily', seedOf(id));

/** Empties each round, after it has cost so many ships. Returns the kinds of offer on the way. */
function clearRounds(state, losses: number[] = []) {
  const offers = [];
  while (!state.isOver && state.round <= 6) {
    if (state.restTicks === 0) {
      for (let lost = 0; lost < (losses[state.round - 1] ?? 0); lost++) {
        hurtShip(state, Object.assign(state.ships[0], { isFlying: true, safeTicks: 0 }), []);
      }
      if (state.lives > 0) {
        Object.assign(state, { rocks: [], comingRocks: [], enemies: [] });
        Object.assign(state, { rocksToCome: 0, arrivals: enemiesInRound(state) });
      }
    }
    if (state.offer) offers.push(state.offer.kind);
    tick(state, {}, state.offer?.choices.at(-1));
  }
  return offers;
}

describe.each(TWIST_IDS)('%s', (id) => {
  it('is played in the world that its card shows', () => {
    expect(worlds.of(startDaily(id))).toBe(daily.twist(seedOf(id)).world);
  });

  it.each(['firing', 'spinning'])('gives no medal for only %s', (name) => {
    const { state } = playOut(seedOf(id), { mode: 'daily', held: HELD_INPUTS[name] });
    expect(state.isOver).toBe(true);
    expect(state.score).toBeLessThan(TWISTS[id].targets[0]);
  });
});

it.each([
  ['comets', 'comet'],
  ['mines', 'tripMine'],
  ['gravity', 'well'],
  ['saucers', 'saucer'],
])('%s sends a %s within three seconds', (id, kind) => {
  const warnings = fly(startDaily(id), 3).filter((event) => event.kind === 'enemyWarned');
  expect(warnings.map(({ at }) => at.kind)).toContain(kind);
});

it('has the ships, upgrades and speeds that its twists describe', () => {
  expect(startDaily('ricochet').ships).toMatchObject([
    { model: 'lancer', upgrades: [{ id: 'ricochet', level: 3 }] },
  ]);
  expect(paceOf(startDaily('fastRocks'))).toBe(2 * paceOf(startRun()));
  expect(enemiesInRound({ ...startDaily('saucers'), round: 2 })).toBe(9);
});

it('scores nothing from five seconds without steering until the next turn, and says so', () => {
  const state = startDaily('saucers');
  state.ships[0].safeTicks = 1e6;
  fly(state, 4.9, { turn: 1 });
  expect(awardPoints(state, 100)).toBe(100);
  expect(fly(state, 0.2, { turn: 1 })).toContainEqual({ kind: 'idleChanged' });
  expect([awardPoints(state, 100), hud(state).status]).toEqual([0, 'Steer to score']);
  expect(tick(state)).toContainEqual({ kind: 'idleChanged' });
  expect([awardPoints(state, 100), hud(state).status]).toEqual([100, 'Round 1 of 5']);
});

it('ends after its fifth round, with points for each ship left and no overtime', () => {
  const state = startDaily('storm');
  expect(clearRounds(state, [0, 2])).toEqual(['upgrade', 'upgrade', 'upgrade', 'upgrade']);
  expect(state).toMatchObject({ round: 5, hasWon: true, offer: null, score: 3 * 5000 });
  expect(outcome(state).title).toBe('Sector cleared');
  expect(rules.stats(state)).toMatchObject({ dailyWins: 1, wins: 0 });
  expect(daily.marks(rules.stats(state))).toEqual(['great', 'good', 'great', 'great', 'great']);
});

it('marks the round in which the last ship was lost', () => {
  const state = startDaily('storm');
  clearRounds(state, [1, 0, 4]);
  expect(daily.marks(rules.stats(state))).toEqual([
    'good',
    'great',
    'bad',
    'unreached',
    'unreached',
  ]);
});

it('ends a version 1 daily at its next boss', () => {
  const { suspended } = Object.values(database).find(
    (record) => record.game === 'asteroids' && record.mode === 'daily' && record.suspended,
  );
  const state = restoreState(rules, { version: 1, state: suspended.state });
  clearRounds(state);
  expect(state).toMatchObject({ twist: null, round: 5, isOver: true, hasWon: true });
});
