import { describe, expect, it } from 'vitest';
import { createMissile } from '../../../src/engine/sim/homing';
import { bodyAt } from '../../../src/games/asteroids/rules/space';
import { countOf, fly, openSpace, placeEnemy, placeRock, tick } from './support';

/** Each reaches the ship in the next tick. */
const HAZARDS = {
  missile: (state, { x, y }) => state.enemyMissiles.push(createMissile({ x: x - 5, y }, 0, 100)),
  shot: (state, ship) => state.enemyShots.push({ ...bodyAt(ship, 0, 190), lifeTicks: 100 }),
};

/** Each adds a target that goes in the next tick. */
const ENDINGS = {
  'a bullet breaks the last rock'(state) {
    const rock = placeRock(state, 'small', 600, 100);
    const bullet = { kind: 'shot', lifeTicks: 9, seat: 0, damage: 1, pierces: 0, bounces: 0 };
    state.bullets.push({ ...bodyAt(rock, 0, 400), ...bullet });
  },
  'a lured missile breaks the last rock'(state) {
    state.enemyMissiles.push(createMissile(placeRock(state, 'small', 600, 100), 0, 100));
  },
  'the last enemy leaves'(state) {
    placeEnemy(state, 'saucer', 600, 100).ageTicks = 1e6;
  },
};

describe.each(Object.entries(HAZARDS))('an enemy %s', (_, addHazard) => {
  function underFire() {
    const { state, ship } = openSpace();
    state.arrivals = 9;
    addHazard(state, ship);
    return { state, ship };
  }

  it('wrecks a ship while a rock is left', () => {
    expect(countOf(tick(underFire().state), 'shipLost')).toBe(1);
  });

  it('wrecks a ship on an empty field while an enemy is still to come', () => {
    const { state } = underFire();
    Object.assign(state, { rocks: [], arrivals: 0 });
    expect(countOf(tick(state), 'shipLost')).toBe(1);
  });

  it.each(Object.entries(ENDINGS))('is harmless in the tick in which %s', (_name, addTarget) => {
    const { state } = underFire();
    state.rocks = [];
    addTarget(state);
    expect(countOf(fly(state, 1), 'roundCleared')).toBe(1);
    expect([state.lives, state.counts.flawlessRounds]).toEqual([3, 1]);
  });

  it('does not break a shield as the round is cleared', () => {
    const { state, ship } = underFire();
    state.rocks = [];
    ship.powerTicks.shield = 100;
    expect(tick(state).map(({ kind }) => kind)).toContain('roundCleared');
    expect(ship.powerTicks.shield).toBeGreaterThan(0);
  });
});
