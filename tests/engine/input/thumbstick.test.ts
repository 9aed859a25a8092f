import { expect, it } from 'vitest';
import { STICK_RADIUS, Thumbstick } from '../../../src/engine/input/thumbstick';
import { land } from '../../support/zones';

function pushed(...travels: number[]) {
  const stick = new Thumbstick(() => true);
  land(stick, 200, 200);
  for (const travel of travels) stick.move(200 + travel * STICK_RADIUS, 200);
  return stick;
}

it('has a dead zone, an analogue range, and full output before its rim', () => {
  expect(pushed(0.15).strength).toBe(0);
  expect(pushed(0.5).strength).toBeCloseTo(0.48, 2);
  expect(pushed(0.9).strength).toBe(1);
});

it('trails a wandering thumb, so the way back is short', () => {
  const stick = pushed(5, 3);
  expect([stick.strength, Math.abs(stick.angle)]).toEqual([1, Math.PI]);
});

it('measures from home when fixed, and rests when lifted', () => {
  const stick = pushed();
  stick.isFloating = false;
  Object.assign(stick.home, { x: 200, y: 100 });
  expect([stick.strength, stick.angle]).toEqual([1, Math.PI / 2]);
  stick.lift();
  expect(stick.strength).toBe(0);
});
