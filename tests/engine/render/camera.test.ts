import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Camera } from '../../../src/engine/render/camera';

const side = fc.integer({ min: 200, max: 2000 });
const size = fc.record({ width: side, height: side });

it('fits the field on the screen, and maps points there and back', () => {
  fc.assert(
    fc.property(size, size, fc.boolean(), side, side, (screen, field, mayTurn, x, y) => {
      const camera = new Camera();
      camera.showField(screen, field, mayTurn);
      expect(Math.min(camera.frame.x, camera.frame.y)).toBeCloseTo(0);
      const there = [camera.screenX(x, y), camera.screenY(x, y)] as const;
      expect(camera.worldX(...there)).toBeCloseTo(x);
      expect(camera.worldY(...there)).toBeCloseTo(y);
    }),
  );
});

it('turns a wide field so that its x runs up an upright screen', () => {
  const camera = new Camera();
  camera.showField({ width: 400, height: 800 }, { width: 800, height: 400 }, true);
  expect([camera.screenX(0, 0), camera.screenY(0, 0)]).toEqual([0, 800]);
  expect([camera.screenX(800, 400), camera.screenY(800, 400)]).toEqual([400, 0]);
  expect(camera.worldAngle(-Math.PI / 2)).toBe(0);
});

it.each([
  { isTurned: false, field: { width: 200, height: 300 } },
  { isTurned: true, field: { width: 300, height: 200 } },
])(
  "keeps a point inside the field by the screen's axes (turned: $isTurned)",
  ({ isTurned, field }) => {
    const camera = new Camera();
    // The field covers x from 0 to 400 and y from 100 to 700.
    camera.showField({ width: 400, height: 800 }, field, isTurned);
    function kept(screenX: number, screenY: number) {
      const point = { x: camera.worldX(screenX, screenY), y: camera.worldY(screenX, screenY) };
      const { x, y } = camera.keepOnField(point, 50, 10);
      return [camera.screenX(x, y), camera.screenY(x, y)];
    }
    expect(kept(120, 340)).toEqual([120, 340]);
    expect(kept(-80, 0)).toEqual([50, 110]);
    expect(kept(390, 900)).toEqual([350, 690]);
  },
);
