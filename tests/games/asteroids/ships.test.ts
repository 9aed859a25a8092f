import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hurtShip } from '../../../src/games/asteroids/rules/damage';
import { dropPickup } from '../../../src/games/asteroids/rules/pickups';
import { startRound } from '../../../src/games/asteroids/rules/rounds';
import { awardKill, chainMultiplier, gainLife } from '../../../src/games/asteroids/rules/score';
import { clearanceAt } from '../../../src/games/asteroids/rules/space';
import { countOf, fly, openSpace, placeRock, startRun, tick } from './support';

describe('flight', () => {
  it('turns at 4 rad/s by key, and the short way to a stick', () => {
    const { state, ship } = openSpace();
    fly(state, 0.5, { turn: 1 });
    expect(ship.heading).toBeCloseTo(2);
    fly(state, 0.25, { facing: -2 });
    expect(ship.heading).toBeCloseTo(2 * Math.PI - 2);
  });

  it('has analogue thrust and a top speed, and coasts to a stop', () => {
    const { state, ship } = openSpace();
    tick(state, { thrust: 0.5 });
    expect(ship.velocityX * 120).toBeCloseTo(150, -1);
    fly(state, 5, { thrust: 1 });
    expect(ship.velocityX).toBeCloseTo(250);
    fly(state, 1);
    expect(ship.velocityX).toBeGreaterThan(50);
    fly(state, 2);
    expect(ship.velocityX).toBe(0);
  });

  it('fires from the nose at 400 units/s, with a cooldown, for a second', () => {
    const { state } = openSpace();
    expect(countOf(fly(state, 0.2, { isFiring: true }), 'fired')).toBe(1);
    expect(state.bullets[0].x).toBeCloseTo(400 + 22.5 + 80);
    fly(state, 0.8);
    expect(state.bullets).toEqual([]);
  });

  it.each([
    ['arcade', true, 1],
    ['arcade', false, 0],
    ['classic', true, 0],
  ])(
    'in %s, with assisted aim %s, breaks %d rocks that lie off its line',
    (mode, isAssisted, rocks) => {
      const { state } = openSpace(mode);
      placeRock(state, 'small', 600, 360);
      fly(state, 1, { isFiring: true, isAssisted });
      expect(state.counts.rocks).toBe(rocks);
    },
  );

  it('jumps out of a tight spot to open space, then must recharge', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const state = startRun('arcade', seed);
        const [ship] = state.ships;
        placeRock(state, 'large', ship.x + 90, ship.y);
        expect(countOf(fly(state, 0.05, { isJumping: true }), 'jumped')).toBe(1);
        expect(clearanceAt(state, ship)).toBeGreaterThan(40);
      }),
    );
  });
});

describe('lives', () => {
  it('waits for a clear centre, and comes back safe', () => {
    const { state, ship } = openSpace();
    hurtShip(state, ship, []);
    const rock = placeRock(state, 'large', 400, 300);
    fly(state, 2.5);
    expect(ship.isFlying).toBe(false);
    rock.x = 100;
    tick(state);
    expect(ship).toMatchObject({ isFlying: true, x: 400, y: 300, safeTicks: 180 });
  });

  it('comes back, clear of everything, however crowded the round', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 60 }), (seed, round) => {
        const state = startRun('classic', seed);
        const [ship] = state.ships;
        state.lives = 2;
        startRound(state, round);
        ship.safeTicks = 0;
        hurtShip(state, ship, []);
        while (!ship.isFlying && state.tick < 6 * 120) tick(state);
        expect(ship.isFlying).toBe(true);
        expect(clearanceAt(state, ship)).toBeGreaterThan(70);
      }),
      { numRuns: 40 },
    );
  });

  it('holds five at most, and pays points for a sixth', () => {
    const state = startRun();
    const gain = () => (gainLife(state, []), [state.lives, state.score]);
    expect([gain(), gain(), gain()]).toEqual([
      [4, 0],
      [5, 0],
      [5, 2000],
    ]);
  });

  it('ends with the last, and the rocks drift on', () => {
    const { state, ship } = openSpace('classic');
    state.rocks[0].velocityX = 60;
    hurtShip(state, ship, []);
    fly(state, 3);
    expect([state.isOver, ship.isFlying]).toEqual([true, false]);
    expect(state.rocks[0].x).toBeCloseTo(200);
  });

  it('lets a partner revive a wreck by staying beside it, which wins the ship back', () => {
    const { state, ship } = openSpace('coop');
    state.lives = 2;
    hurtShip(state, ship, []);
    fly(state, 9);
    expect([state.isOver, ship.isFlying]).toEqual([false, false]);
    state.ships[1].x = ship.x + 50;
    fly(state, 1.3);
    expect([ship.isFlying, state.lives]).toEqual([true, 2]);
  });

  it('brings a wreck back by itself after seven seconds, if there is a spare ship', () => {
    const { state, ship } = openSpace('coop');
    hurtShip(state, ship, []);
    expect([6.9, 0.2].map((seconds) => countOf(fly(state, seconds), 'shipSpawned'))).toEqual([
      0, 1,
    ]);
    expect(state.lives).toBe(4);
  });
});

it('multiplies the score by a chain of kills, which slips with time and is lost with a ship', () => {
  const { state, ship } = openSpace();
  const points = Array.from({ length: 41 }, () => awardKill(state, 100, []));
  expect([points[14], points[15], points[40]]).toEqual([100, 200, 300]);
  fly(state, 4.1);
  expect(chainMultiplier(state)).toBe(2);
  hurtShip(state, ship, []);
  expect([chainMultiplier(state), state.counts.bestChain]).toEqual([1, 3]);
});

describe('pickups', () => {
  function holding(kind) {
    const { state, ship } = openSpace();
    dropPickup(state, { ...state.rocks[0], x: 400, y: 380 }, kind);
    expect(countOf(fly(state, 0.4), 'pickupTaken')).toBe(1);
    return { state, ship };
  }

  it.each([
    ['spread', 15],
    ['rapid', 10],
  ])('%s fires %d bullets in a second, until it runs out', (kind, bullets) => {
    const { state } = holding(kind);
    fly(state, 1, { isFiring: true });
    expect(state.counts.shots).toBe(bullets);
    fly(state, 11);
    fly(state, 1, { isFiring: true });
    expect(state.counts.shots).toBe(bullets + 5);
  });

  it('pierce goes through three rocks, and counts as one hit', () => {
    const { state } = holding('pierce');
    for (const x of [500, 560, 620, 680]) placeRock(state, 'small', x, 300);
    tick(state, { isFiring: true });
    fly(state, 1);
    expect(state.counts).toMatchObject({ rocks: 3, hits: 1 });
  });

  it('shield takes one hit', () => {
    const { state, ship } = holding('shield');
    placeRock(state, 'small', 400, 300);
    expect(countOf(fly(state, 2), 'shieldBroken')).toBe(1);
    expect([state.lives, ship.powerTicks.shield]).toEqual([3, 0]);
  });

  it('life adds a ship', () => expect(holding('life').state.lives).toBe(4));
});
