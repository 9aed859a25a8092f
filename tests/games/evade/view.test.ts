import { expect, it, vi } from 'vitest';
import { edgeToward } from '../../../src/contract/edge-marker';
import { moveAhead, pointAhead } from '../../../src/engine/sim/body';
import { FULL_TURN, magnitude } from '../../../src/engine/sim/math';
import { createBot } from '../../../src/games/evade/bot';
import { addMissile } from '../../../src/games/evade/rules/missiles';
import { LAUNCH } from '../../../src/games/evade/rules/tuning';
import { SOUNDS } from '../../../src/games/evade/sounds';
import { presentation } from '../../../src/games/evade/view';
import { fakeViewContext } from '../../support/canvas';
import { PHONE } from '../../support/play';
import { fly, start } from './support';

const SCREENS = [
  PHONE,
  { width: 320, height: 568 },
  { width: 1000, height: 1000 },
  { width: 900, height: 4000 },
].flatMap((screen) => [screen, { width: screen.height, height: screen.width }]);

function show(state, screen = PHONE) {
  const context = fakeViewContext();
  const { camera } = context.painter;
  camera.showArea(screen, state.field, presentation.staging.insets(screen, state));
  const view = presentation.createView(state, context);
  const draw = (seconds = 0) => view.draw(state, { alpha: 1, seconds, pending: undefined });
  draw();
  return { ...context, camera, view, draw };
}

it.each(SCREENS)('marks every launch at the edge of $width × $height, below the HUD', (screen) => {
  const state = start();
  const { camera } = show(state, screen);
  const { frame } = camera;
  expect((frame.width * frame.height) / camera.scale ** 2).toBeCloseTo(560_000);
  for (let heading = 0; heading < 6.28; heading += 0.02) {
    const { x, y } = edgeToward(camera, pointAhead(state.plane, heading, LAUNCH.distance));
    expect(camera.keepOnField({ x, y }, 10, 10)).toEqual({
      x: expect.closeTo(x),
      y: expect.closeTo(y),
    });
    expect(camera.screenY(x, y)).toBeGreaterThan(46);
    expect(Math.cos(Math.atan2(y, x) - heading)).toBeCloseTo(1);
  }
  expect(edgeToward(camera, { x: 100, y: 100 })).toBeUndefined();
});

/** From a point to the nearest part of some words, as `Painter.text` is given them. */
function gapTo(painter, [words, x, y, size], point) {
  return magnitude(
    Math.max(0, Math.abs(x - point.x) - painter.textWidth(words, size) / 2),
    Math.max(0, Math.abs(y - point.y) - size / 2),
  );
}

it.each(SCREENS)('keeps a pop-up off the markers and the plane at $width × $height', (screen) => {
  const largestMarkerRadius = 22;
  const headings = Array.from({ length: 48 }, (_, index) => (index / 48) * FULL_TURN);
  let nearestMarker = Infinity;
  let nearestPlane = Infinity;
  for (const chain of [1, 12]) {
    for (const heading of headings) {
      const state = Object.assign(start(), { chain });
      const { plane } = state;
      plane.heading = heading;
      const { painter, effects, camera, view } = show(state, screen);
      const text = vi.spyOn(painter, 'text');
      view.react({ kind: 'collision', x: 0, y: 0, points: 200 * chain }, state);
      for (let frame = 0; frame < 8; frame++) {
        moveAhead(plane, heading, 30);
        camera.follow(plane.x, plane.y);
        effects.update(0.1, 0.1);
        effects.draw();
        const drawn = text.mock.lastCall;
        nearestPlane = Math.min(nearestPlane, gapTo(painter, drawn, plane));
        for (const bearing of headings) {
          const marker = edgeToward(camera, pointAhead(plane, bearing, 2 * LAUNCH.distance));
          nearestMarker = Math.min(nearestMarker, gapTo(painter, drawn, marker));
        }
      }
    }
  }
  expect(nearestMarker).toBeGreaterThan(largestMarkerRadius);
  expect(nearestPlane).toBeGreaterThan(29);
});

it('plays the same run on any screen', () => {
  const [tall, wide] = [PHONE, { width: 2560, height: 1080 }].map((screen) => {
    const state = start(3, {}, screen);
    fly(state, 20, createBot(3));
    return { ...state, field: undefined };
  });
  expect(wide).toEqual(tall);
});

it('sounds the alarm faster and higher for a nearer missile, and not at all for none', () => {
  const [none, far, near] = [0, 650, 80].map((distance) => {
    const state = start();
    if (distance) addMissile(state, 'dart', { x: distance, y: 0 }, 0);
    const { draw, feedback } = show(state);
    for (let frame = 0; frame < 20; frame++) draw(0.1);
    return feedback.play.mock.calls
      .filter(([sound]) => sound === SOUNDS.alarm)
      .map(([, pitch]) => pitch);
  });
  expect(none).toEqual([]);
  expect(near.length).toBeGreaterThan(far.length * 2);
  expect(near[0]).toBeGreaterThan(far[0]);
});

it.each([0, 1, 1.57, 2.5, 3.14, 4, 4.71])(
  "keeps a pop-up off a plane heading %d on home's card",
  (heading) => {
    const card = { width: 358, height: 65 };
    const { state } = presentation.createShowcase(card);
    const context = fakeViewContext();
    const { painter, effects } = context;
    const { plane } = state;
    plane.heading = heading;
    painter.camera.showField(card, state.field, false);
    presentation
      .createView(state, context)
      .react({ kind: 'collision', x: 0, y: 0, points: 400 }, state);
    const text = vi.spyOn(painter, 'text');
    for (let frame = 0; frame < 8; frame++) {
      painter.camera.follow(plane.x, plane.y);
      effects.update(0.1, 0.1);
      effects.draw();
      const [words, x, y, size] = text.mock.lastCall;
      const gapX = Math.abs(x - plane.x) - painter.textWidth(words, size) / 2;
      const gapY = Math.abs(y - plane.y) - size / 2;
      expect(Math.max(gapX, gapY)).toBeGreaterThan(29);
    }
  },
);
