// Every hull in the game against plain geometry, and against the game's own bullets and missiles.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ENEMIES, ENEMY_KINDS } from '../../../src/games/asteroids/content/enemies';
import { MODELS } from '../../../src/games/asteroids/content/ships';
import {
  indexRocks,
  targetInPath,
  targetTouching,
} from '../../../src/games/asteroids/rules/contact';
import { isArmoured } from '../../../src/games/asteroids/rules/bosses';
import { launchMissile, moveMissiles } from '../../../src/games/asteroids/rules/missiles';
import { between, edgesOf, isInside, segmentsCross } from '../../engine/sim/reference';
import { openSpace, placeEnemy } from './support';

const RUNS = { numRuns: 150 };

function posed({ corners }, { x, y, heading }) {
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  return corners.map((corner) => ({
    x: x + corner.x * cos - corner.y * sin,
    y: y + corner.x * sin + corner.y * cos,
  }));
}

const touches = (edge, corners) =>
  isInside(edge[0], corners) || edgesOf(corners).some((other) => segmentsCross(edge, other));
/** Odd fractions keep a case off the exact lines and corners, where either answer is right. */
const offset = (reach: number) =>
  fc.integer({ min: -reach, max: reach }).map((whole) => whole + 0.3719);
const angle = fc.integer({ min: 0, max: 62 }).map((tenths) => tenths / 10 + 0.0137);

/** The enemy lies across the field's corner. */
function acrossCorner(kind, model = 'dart') {
  const { state, ship } = openSpace('arcade', { ship: model });
  state.rocks = [];
  indexRocks(state);
  return { state, ship, enemy: placeEnemy(state, kind, 0, 0) };
}

it.each(Object.entries({ ...ENEMIES, ...MODELS }))(
  'the hull of %s does not cross itself',
  (_, { hull }) => {
    const edges = edgesOf(hull.corners);
    expect(edges.some((a) => edges.some((b) => segmentsCross(a, b)))).toBe(false);
    expect(isInside({ x: 0, y: 0.01 }, hull.corners)).toBe(true);
  },
);

it.each(ENEMY_KINDS)('a bullet hits a %s exactly when its path meets the outline', (kind) => {
  const { state, enemy } = acrossCorner(kind);
  const reach = Math.ceil(ENEMIES[kind].hull.radius) + 10;
  fc.assert(
    fc.property(
      angle,
      offset(reach),
      offset(reach),
      offset(12),
      offset(12),
      (heading, x, y, moveX, moveY) => {
        enemy.heading = heading;
        const [atX, atY] = [(x + 800) % 800, (y + 600) % 600];
        const bullet = { x: atX, y: atY, previousX: atX - moveX, previousY: atY - moveY };
        const path = [
          { x, y },
          { x: x - moveX, y: y - moveY },
        ];
        expect(targetInPath(state, bullet) === enemy).toBe(
          touches(path, posed(ENEMIES[kind].hull, enemy)),
        );
      },
    ),
    RUNS,
  );
});

it.each(Object.keys(MODELS))(
  'a %s crashes into any enemy exactly when their outlines meet',
  (model) => {
    const { state, ship, enemy } = acrossCorner('saucer', model);
    fc.assert(
      fc.property(
        fc.constantFrom(...ENEMY_KINDS),
        angle,
        offset(60),
        offset(60),
        (kind, heading, x, y) => {
          Object.assign(enemy, { kind, heading: 1 });
          Object.assign(ship, { heading, x: (x + 800) % 800, y: (y + 600) % 600 });
          const own = posed(MODELS[model].hull, { x, y, heading });
          const other = posed(ENEMIES[kind].hull, enemy);
          const isTouching =
            edgesOf(own).some((edge) => touches(edge, other)) || isInside(other[0], own);
          expect(targetTouching(state, ship) === enemy).toBe(isTouching);
        },
      ),
      { numRuns: 500 },
    );
  },
);

it('a missile reaches any enemy that it can hurt, from any place and heading', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...ENEMY_KINDS),
      between(0, 799),
      between(0, 599),
      angle,
      (kind, x, y, heading) => {
        const { state, ship, enemy } = acrossCorner(kind);
        const canBeHurt = !isArmoured(state, enemy);
        launchMissile(state, Object.assign(ship, { x, y }), 0, []);
        for (const missile of state.missiles) missile.heading = heading;
        while (state.missiles[0]?.fuelTicks > 0) moveMissiles(state, []);
        expect(state.counts.missileHits).toBe(Number(canBeHurt));
      },
    ),
    RUNS,
  );
});
