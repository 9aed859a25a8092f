import fc from 'fast-check';
import { expect, it } from 'vitest';
import { wrapBody, wrappedBearing, wrappedDistance } from '../../../src/engine/sim/wrap';
import { anyPose, between, FIELD, nineCopies, poseAt } from './reference';

it('measures to the nearest of nine copies', () => {
  fc.assert(
    fc.property(anyPose(0), between(0, 400), between(0, 300), (from, x, y) => {
      const distances = nineCopies([{ x: 0, y: 0 }], poseAt(x, y)).map(([copy]) =>
        Math.hypot(copy.x - from.x, copy.y - from.y),
      );
      expect(wrappedDistance(from, { x, y }, FIELD)).toBeCloseTo(Math.min(...distances));
    }),
  );
});

it('points the short way round', () => {
  expect(wrappedBearing({ x: 395, y: 295 }, { x: 5, y: 5 }, FIELD)).toBeCloseTo(Math.PI / 4);
});

it('brings a body back with its last move intact', () => {
  fc.assert(
    fc.property(between(-900, 900), between(-900, 900), (x, y) => {
      const body = poseAt(x, y, 0, 3, -2);
      wrapBody(body, FIELD);
      expect(body).toSatisfy(() => body.x >= 0 && body.x <= 400 && body.y >= 0 && body.y <= 300);
      expect(wrappedDistance(body, { x, y }, FIELD)).toBeCloseTo(0);
      expect(body.x - body.previousX).toBeCloseTo(3);
      expect(body.y - body.previousY).toBeCloseTo(-2);
    }),
  );
});
