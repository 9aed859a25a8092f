import { expect, it } from 'vitest';
import { dragTravel, DragZone } from '../../../src/engine/input/drag-zone';
import { Camera } from '../../../src/engine/render/camera';
import { land } from '../../support/zones';

function cameraFor(width, height) {
  const camera = new Camera();
  camera.showField({ width, height }, { width: 400, height: 200 }, true);
  return camera;
}

it.each([
  ['sideways', cameraFor(800, 400), [15, 30]],
  ['turned', cameraFor(400, 800), [-30, 15]],
])('turns a drag into world travel on a %s screen', (_, camera, expected) => {
  const zone = new DragZone(() => true);
  land(zone, 100, 100);
  zone.move(120, 140);
  expect(['x', 'y'].map((axis) => dragTravel(zone, camera, axis, 7, 1.5))).toEqual(expected);
});

it('sends the paddle to a hovering mouse, with no gain', () => {
  const zone = new DragZone(() => true);
  zone.hover(100, 300);
  expect(dragTravel(zone, cameraFor(400, 800), 'y', 20, 1.5)).toBe(30);
});
