import { afterEach, expect, it, vi } from 'vitest';
import { BUTTON, createPads, pollPads } from '../../../src/engine/input/gamepads';

afterEach(() => vi.unstubAllGlobals());

function connectPad() {
  const device = { mapping: 'standard', axes: [1, 0], buttons: [{ pressed: true }] };
  vi.stubGlobal('navigator', { getGamepads: () => [null, device] });
  const pads = createPads();
  expect(pollPads(pads)).toBe(true);
  return pads;
}

function refuse() {
  throw new DOMException('Disallowed', 'SecurityError');
}

it.each([
  ['absent', undefined],
  ['throwing', refuse],
])('comes to rest when the API is %s', (_, getGamepads) => {
  const pads = connectPad();
  vi.stubGlobal('navigator', { getGamepads });
  expect([pollPads(pads), pads[0].left.x]).toEqual([false, 0]);
});

it('counts a held button as one press', () => {
  const pads = connectPad();
  expect(pads[0].wasPressed(BUTTON.south)).toBe(true);
  pads[0].endTick();
  pollPads(pads);
  expect([pads[0].isDown(BUTTON.south), pads[0].wasPressed(BUTTON.south)]).toEqual([true, false]);
});
