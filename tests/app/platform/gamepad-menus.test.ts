import { expect, it, vi } from 'vitest';
import { driveMenusByGamepad } from '../../../src/app/platform/gamepad-menus';
import { BUTTON } from '../../../src/engine/input/gamepads';

it('follows a gamepad that connected before its code arrived, and stops polling when it goes', () => {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  const gamepads = [{ mapping: 'standard', axes: [0, 0, 0, 0], buttons }];
  const pauseButton = { click: vi.fn() };
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { getGamepads: () => gamepads });
  vi.stubGlobal('document', { querySelector: () => pauseButton });
  vi.stubGlobal('addEventListener', () => {});

  driveMenusByGamepad();
  vi.advanceTimersByTime(100);
  buttons[BUTTON.start] = { pressed: true, value: 1 };
  vi.advanceTimersByTime(100);
  expect(pauseButton.click).toHaveBeenCalledOnce();

  gamepads.pop();
  vi.advanceTimersByTime(100);
  expect(vi.getTimerCount()).toBe(0);
});
