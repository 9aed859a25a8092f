import { expect, it } from 'vitest';
import { hasModifier, Keys, pressedDigit } from '../../../src/engine/input/keys';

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

it('leaves the browser its shortcuts, but not Shift', () => {
  const none = { ctrlKey: false, metaKey: false, altKey: false };
  const names = ['ctrlKey', 'metaKey', 'altKey', 'shiftKey'];
  expect(names.map((name) => hasModifier({ ...none, [name]: true }))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

it('counts a repeat whose press was missed as held, not pressed', () => {
  const keys = new Keys();
  const codes = ['KeyH', 'Space'];
  keys.press('Space', true);
  expect([keys.isAnyDown(codes), keys.wasAnyPressed(codes)]).toEqual([true, false]);
  keys.press('KeyH');
  expect(keys.wasAnyPressed(codes)).toBe(true);
});

it('remembers held keys through a pause, and forgets them on clear', () => {
  const keys = new Keys();
  keys.press('KeyA');
  keys.press('KeyW');
  keys.endTick();
  keys.lift('KeyW');
  expect([keys.isDown('KeyA'), keys.wasPressed('KeyA'), keys.isDown('KeyW')]).toEqual([
    true,
    false,
    false,
  ]);
  keys.clear();
  expect(keys.isDown('KeyA')).toBe(false);
});

it.each([
  [{ code: 'Digit2' }, 2],
  [{ code: 'Digit2', repeat: true }, undefined],
  [{ code: 'Digit1', ctrlKey: true }, undefined],
  [{ code: 'Digit1', metaKey: true }, undefined],
  [{ code: 'F1' }, undefined],
])('reads the key press %o as the digit %s', (event, digit) => {
  expect(pressedDigit(event)).toBe(digit);
});
