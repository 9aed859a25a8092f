import { expect, it } from 'vitest';
import { outlinePath } from '../../../src/engine/render/outline';
import { WrappedPainter } from '../../../src/engine/render/wrapped';
import { createPolygon } from '../../../src/engine/sim/polygon';
import { fakePainter } from '../../support/canvas';
import { FIELD, poseAt } from '../sim/reference';

function placesOf(body, alpha = 1) {
  const { painter } = fakePainter();
  const places: string[] = [];
  let place = '';
  painter.place = (x, y) => (place = `${x},${y}`);
  const wrapped = new WrappedPainter(painter, FIELD);
  wrapped.alpha = alpha;
  wrapped.draw(body, 0, 20, () => places.push(place), undefined);
  return places;
}

it.each([
  [200, 150, ['200,150']],
  [10, 150, ['10,150', '410,150']],
  [200, 290, ['200,-10', '200,290']],
  [390, 10, ['-10,10', '-10,310', '390,10', '390,310']],
])('draws a body at %d, %d wherever it shows', (x, y, places) => {
  expect(placesOf(poseAt(x, y))).toEqual(places);
});

it('draws a body that has just wrapped on its way over the edge', () => {
  expect(placesOf(poseAt(1, 150, 0, 4), 0.5)).toEqual(['-1,150', '399,150']);
});

it('makes the path of an outline once', () => {
  fakePainter();
  const corners = [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
    { x: -1, y: -1 },
  ];
  const polygon = createPolygon(corners);
  expect(outlinePath(polygon)).toBe(outlinePath(polygon));
  expect(outlinePath(polygon)).not.toBe(outlinePath(createPolygon(corners)));
});
