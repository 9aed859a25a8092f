import fc from 'fast-check';
import { expect, it } from 'vitest';
import { polygonsOverlap } from '../../../src/engine/sim/polygon';
import { randomStream } from '../../../src/engine/sim/random';
import { damageTarget } from '../../../src/games/asteroids/rules/damage';
import { hullOf } from '../../../src/games/asteroids/rules/hulls';
import { createOutline } from '../../../src/games/asteroids/rules/rocks';
import { between, edgesOf, isInside, segmentsCross } from '../../engine/sim/reference';
import { fly, openSpace, placeRock, tick } from './support';

it.each([
  ['large', 90, 8, 14],
  ['medium', 50, 6, 10],
  ['small', 25, 5, 8],
] as const)(
  'makes no %s rock that crosses itself or misses its centre',
  (name, size, least, most) => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const { corners } = createOutline(randomStream(seed), name);
        const edges = edgesOf(corners);
        const shares = corners.map(({ x, y }) => Math.hypot(x, y) / size);
        expect(corners.length >= least && corners.length <= most).toBe(true);
        expect(shares.every((share) => share >= 0.3 && share <= 1)).toBe(true);
        expect(edges.some((a) => edges.some((b) => segmentsCross(a, b)))).toBe(false);
        expect(isInside({ x: 0, y: 0 }, corners)).toBe(true);
      }),
      { numRuns: 1500 },
    );
  },
);

it.each([
  ['large', 20, ['medium', 'medium']],
  ['medium', 50, ['small', 'small']],
  ['small', 100, []],
] as const)('scores a %s rock at %d and splits it', (size, points, pieces) => {
  const { state } = openSpace();
  placeRock(state, size, 600, 300);
  tick(state, { isFiring: true });
  fly(state, 0.6);
  expect(state.score).toBe(points);
  expect(state.rocks.slice(1).map((rock) => rock.size)).toEqual(pieces);
  expect(state.counts).toMatchObject({ shots: 1, hits: 1, rocks: 1 });
});

it('is shot, and wrecks a ship, across a corner', () => {
  const { state, ship } = openSpace();
  Object.assign(state.rocks[0], { x: 1, y: 1 });
  Object.assign(ship, { x: 700, y: 599 });
  tick(state, { isFiring: true });
  placeRock(state, 'large', 10, 300);
  fly(state, 0.3);
  expect(state.score).toBe(100);
  Object.assign(ship, { x: 790, y: 300 });
  tick(state);
  expect(state.lives).toBe(2);
});

it('never leaves a piece on a ship', () => {
  fc.assert(
    fc.property(fc.nat(), between(-70, 70), between(-70, 70), (seed, x, y) => {
      const { state, ship } = openSpace();
      state.random = seed;
      damageTarget(state, placeRock(state, 'large', 400 + x, 300 + y), ship, 1, []);
      expect(state.rocks.slice(2)).toHaveLength(2);
      for (const piece of state.rocks.slice(2)) {
        expect(polygonsOverlap(hullOf(ship), ship, piece.outline, piece, state.field)).toBe(false);
      }
    }),
    { numRuns: 500 },
  );
});

it.each([
  ['ice', 6, 1, 5, 0],
  ['magma', 11, 1, 2, 3],
  ['crystal', 16, 2, 2, 0],
])(
  'large %s, in round %d, takes %d hits and leaves %d pieces and %d embers',
  (material, round, hits, pieces, embers) => {
    const { state, ship } = openSpace();
    state.round = round;
    const rock = placeRock(state, 'large', 150, 300);
    const broken = Array.from({ length: hits }, () => damageTarget(state, rock, ship, 1, []));
    expect([rock.material, broken.indexOf(true) + 1]).toEqual([material, hits]);
    expect([state.rocks.length - 2, state.enemyShots.length]).toEqual([pieces, embers]);
  },
);
