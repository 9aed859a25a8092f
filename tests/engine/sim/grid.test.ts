import fc from 'fast-check';
import { expect, it } from 'vitest';
import { WrapGrid } from '../../../src/engine/sim/grid';
import { random, randomStream } from '../../../src/engine/sim/random';
import { wrappedDistance } from '../../../src/engine/sim/wrap';
import { between, FIELD } from './reference';

function search(grid, point, reach: number) {
  const found = [];
  grid.search(point, reach);
  for (let item = grid.next(); item; item = grid.next()) found.push(item);
  return found;
}

const onAxis = (span: number) => fc.oneof(between(0, span), fc.constantFrom(0, span));
const anyPoint = fc.record({ x: onAxis(FIELD.width), y: onAxis(FIELD.height) });

it('finds every body within reach exactly once, across edges, whatever it held before', () => {
  const anyPoints = fc.array(anyPoint, { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(
      anyPoints,
      anyPoints,
      anyPoint,
      between(0, 500),
      between(20, 500),
      (earlier, points, centre, reach, cellSize) => {
        const grid = new WrapGrid(cellSize);
        grid.fill(earlier, { width: 900, height: 900 });
        grid.fill(points, FIELD);
        const found = search(grid, centre, reach);
        const isNear = (point) => wrappedDistance(point, centre, FIELD) < reach;
        expect(new Set(found).size).toBe(found.length);
        expect(found.filter(isNear).length).toBe(points.filter(isNear).length);
      },
    ),
    { numRuns: 500 },
  );
});

/** Reads of a position, and candidates handed out, in one tick with a bullet for every four rocks. */
function workPerBody(rocks: number) {
  const source = randomStream(rocks);
  const side = Math.sqrt(rocks) * 60;
  let work = 0;
  const scatter = (length: number) =>
    Array.from({ length }, () => {
      const x = random(source) * side;
      return {
        get x() {
          work++;
          return x;
        },
        y: random(source) * side,
      };
    });
  const grid = new WrapGrid(50);
  grid.fill(scatter(rocks), { width: side, height: side });
  const candidates = scatter(rocks / 4).flatMap((bullet) => search(grid, bullet, 50));
  return (work + candidates.length) / rocks;
}

it('does the same work for each body at 3,000 as at 300', () => {
  expect(workPerBody(300)).toBeLessThan(4);
  expect(workPerBody(3000) / workPerBody(300)).toBeLessThan(1.15);
});
