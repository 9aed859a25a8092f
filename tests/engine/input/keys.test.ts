import { expect, it } from 'vitest';
import { isPlayKey, Keys } from '../../../src/engine/input/keys';

it('counts a press shorter than a tick once, and a key repeat never', () => {
  const keys = new Keys();
  keys.press('Space');
  keys.lift('Space');
  keys.press('KeyA');
  expect([keys.isDown('Space'), keys.axis('KeyA', 'KeyD')]).toEqual([true, -1]);
  keys.endTick();
  keys.press('KeyA');
  expect([keys.isDown('Space'), keys.wasPressed('KeyA')]).toEqual([false, false]);
});

it('leaves the browser its shortcuts', () => {
  expect(
    [{ code: 'KeyW' }, { code: 'KeyW', ctrlKey: true }, { code: 'Tab' }].map(isPlayKey),
  ).toEqual([true, false, false]);
});
