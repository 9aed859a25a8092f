import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  createPolygon,
  MISS,
  polygonArea,
  polygonsOverlap,
  sweepPoint,
} from '../../../src/engine/sim/polygon';
import {
  anyCorners,
  anyPose,
  crossingShare,
  edgesOf,
  FIELD,
  isInside,
  nineCopies,
  poseAt,
  segmentsCross,
} from './reference';

const RUNS = 2000;
const outline = (...pairs: number[][]) => createPolygon(pairs.map(([x, y]) => ({ x, y })));
const square = (half: number) =>
  outline([half, half], [-half, half], [-half, -half], [half, -half]);

it('measures a radius and an area', () => {
  const triangle = outline([0, 0], [3, 4], [3, 0]);
  expect([triangle.radius, polygonArea(triangle)]).toEqual([5, 6]);
});

it('finds the same overlaps as testing every edge of nine copies', () => {
  let overlaps = 0;
  fc.assert(
    fc.property(anyCorners, anyPose(0), anyCorners, anyPose(0), (a, poseA, b, poseB) => {
      const middle = nineCopies(a, poseA)[4];
      const expected = nineCopies(b, poseB).some(
        (copy) =>
          isInside(middle[0], copy) ||
          isInside(copy[0], middle) ||
          edgesOf(middle).some((edge) => edgesOf(copy).some((other) => segmentsCross(edge, other))),
      );
      overlaps += Number(expected);
      expect(polygonsOverlap(createPolygon(a), poseA, createPolygon(b), poseB, FIELD)).toBe(
        expected,
      );
    }),
    { numRuns: RUNS },
  );
  expect(overlaps / RUNS).toSatisfy((share) => share > 0.2 && share < 0.8);
});

it('sweeps a point to the same first touch as testing nine copies', () => {
  let hits = 0;
  fc.assert(
    fc.property(anyPose(50), anyCorners, anyPose(3), (point, corners, pose) => {
      const from = {
        x: point.previousX + pose.x - pose.previousX,
        y: point.previousY + pose.y - pose.previousY,
      };
      const times = nineCopies(corners, pose).flatMap((copy) =>
        isInside(from, copy)
          ? [0]
          : edgesOf(copy)
              .filter((edge) => segmentsCross([from, point], edge))
              .map((edge) => crossingShare([from, point], edge)),
      );
      hits += Number(times.length > 0);
      expect(sweepPoint(point, createPolygon(corners), pose, FIELD)).toBeCloseTo(
        Math.min(...times),
        6,
      );
    }),
    { numRuns: RUNS },
  );
  expect(hits / RUNS).toSatisfy((share) => share > 0.15 && share < 0.8);
});

it('lets no point slip through a corner', () => {
  const diamond = outline([5, 0], [0, 5], [-5, 0], [0, -5]);
  expect(sweepPoint(poseAt(120, 50, 0, 40), diamond, poseAt(100, 50), FIELD)).toBe(15 / 40);
});

it('leaves the hollow of a concave outline empty', () => {
  const cup = outline(
    [-30, -30],
    [30, -30],
    [30, -15],
    [-15, -15],
    [-15, 15],
    [30, 15],
    [30, 30],
    [-30, 30],
  );
  expect(polygonsOverlap(square(5), poseAt(110, 100), cup, poseAt(100, 100), FIELD)).toBe(false);
  expect(sweepPoint(poseAt(100, 100, 0, -40), cup, poseAt(100, 100), FIELD)).toBe(MISS);
});

it('sees one outline wholly inside another, either way round, across a corner', () => {
  const [here, there] = [poseAt(1, 1), poseAt(399, 299)];
  expect(polygonsOverlap(square(2), here, square(30), there, FIELD)).toBe(true);
  expect(polygonsOverlap(square(30), here, square(2), there, FIELD)).toBe(true);
});
