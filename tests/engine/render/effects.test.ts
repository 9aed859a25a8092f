import { expect, it, vi } from 'vitest';
import { magnitude } from '../../../src/engine/sim/math';
import { fakeViewContext } from '../../support/canvas';

const SCREEN = { width: 400, height: 800 };

function createEffects(settings = {}) {
  const { painter, effects } = fakeViewContext();
  painter.camera.showField(SCREEN, SCREEN, false);
  Object.assign(effects, settings);
  /** What one picture holds of a shape, such as `glow` or `text`. */
  function drawn(shape: string) {
    const spy = vi.spyOn(painter, shape).mockClear();
    effects.draw();
    return spy.mock.calls;
  }
  const shakePixels = () => magnitude(painter.shakeOffset.x, painter.shakeOffset.y);
  return { painter, effects, drawn, shakePixels };
}

it.each([false, true])('shakes and flashes unless motion is reduced (%s)', (isMotionReduced) => {
  const { effects, drawn, shakePixels } = createEffects({ isMotionReduced });
  effects.shake(8);
  effects.flash(0, 0, 'gold', 40);
  effects.update(0.01, 0.01);
  expect(shakePixels() === 0).toBe(isMotionReduced);
  expect(drawn('glow').length === 0).toBe(isMotionReduced);
});

it('holds particles through a hit-freeze, while the shake dies in real time', () => {
  const { effects, drawn, shakePixels } = createEffects();
  effects.shake(8);
  effects.ring(0, 0, 'gold', 40);
  effects.update(0, 0.01);
  effects.update(0, 1);
  expect(shakePixels()).toBe(0);
  expect(drawn('ring')).toHaveLength(1);
  effects.update(1, 1);
  expect(drawn('ring')).toEqual([]);
});

it('bounds its particles, and has room again once they have died', () => {
  const { effects, drawn } = createEffects();
  effects.sparks(0, 0, 'ink', 10_000, 100);
  effects.popup(200, 400, 'ink', 'crowded out');
  effects.update(0.1, 0.1);
  expect(drawn('text')).toEqual([]);
  effects.update(1, 1);
  effects.popup(200, 400, 'ink', '+100');
  expect(drawn('text')).toMatchObject([{ 0: '+100' }]);
});

it('thins confetti to save battery', () => {
  const [all, thinned] = [1, 0.5].map((density) => {
    const { effects, drawn } = createEffects({ density });
    effects.confetti(0, 0);
    return drawn('line').length;
  });
  expect(thinned / all).toBeCloseTo(0.5, 1);
});

it.each([
  [0, 0, 'Multiball'],
  [400, 800, 'Multiball'],
  [390, 5, 'A very long name, as a translation can be, and then some more of it'],
])('keeps a pop-up at %i, %i whole on the screen as it rises', (atX, atY, words) => {
  const { painter, effects, drawn } = createEffects();
  effects.popup(atX, atY, 'ink', words);
  for (const seconds of [0, 0.85]) {
    effects.update(seconds, seconds);
    const [[text, x, y, size]] = drawn('text');
    expect(Math.abs(x - 200) + painter.textWidth(text, size) / 2).toBeLessThanOrEqual(200);
    expect(Math.abs(y - 400) + size / 2).toBeLessThanOrEqual(400);
  }
});

it('keeps a pop-up whole on the screen while the world scrolls away', () => {
  const { painter, effects, drawn } = createEffects();
  effects.popup(200, 400, 'ink', 'Close!');
  painter.camera.follow(600, 400);
  const [[text, x, , size]] = drawn('text');
  expect(painter.camera.screenX(x, 400)).toBeGreaterThan(painter.textWidth(text, size) / 2);
});

it('keeps a pop-up whole on a card that crops the field', () => {
  const { painter, effects, drawn } = createEffects();
  const field = { width: 400, height: 800 };
  painter.camera.showPart({ width: 400, height: 100 }, field, { x: 0, y: 0, ...field });
  effects.popup(200, 340, 'ink', 'Close!');
  effects.update(0.85, 0.85);
  const [[, x, y, size]] = drawn('text');
  expect(painter.camera.screenY(x, y)).toBeGreaterThan(size / 2);
});

it('holds a pop-up at the foot of the screen, and does not lift it onto what it was placed below', () => {
  const { effects, drawn } = createEffects();
  effects.popup(200, 900, 'ink', 'Crash!', 26);
  effects.update(0.85, 0.85);
  const [[, , y, size]] = drawn('text');
  expect(y).toBeGreaterThan(SCREEN.height - size);
});
