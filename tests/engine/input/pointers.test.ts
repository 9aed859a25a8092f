import { beforeEach, expect, it } from 'vitest';
import { DragZone } from '../../../src/engine/input/drag-zone';
import { Pointers } from '../../../src/engine/input/pointers';

let left, right, pointers, send;

beforeEach(() => {
  left = new DragZone((x) => x < 100);
  right = new DragZone((x) => x >= 100);
  pointers = new Pointers({ x: 0, y: 0 });
  pointers.zones = [left, right];
  const surface = Object.assign(new EventTarget(), { setPointerCapture() {} });
  pointers.listen(surface, new AbortController().signal);
  send = (type, pointerId, clientX = 0, buttons = 1) =>
    surface.dispatchEvent(
      Object.assign(new Event(type), { pointerId, clientX, clientY: 0, buttons }),
    );
});

it('keeps a finger with the zone where it landed', () => {
  send('pointerdown', 1, 50);
  send('pointermove', 1, 150);
  expect([left.dragX, right.dragX, right.isHeld]).toEqual([100, 0, false]);
});

it('lets an extra finger take nothing over', () => {
  send('pointerdown', 1, 50);
  send('pointerdown', 2, 10);
  send('pointermove', 2, 30);
  send('pointerup', 2);
  expect([left.x, left.dragX, left.isHeld]).toEqual([50, 0, true]);
});

it('gives a palm nothing when the thumb lifts, so the thumb can come back', () => {
  send('pointerdown', 1, 50);
  send('pointerdown', 2, 10);
  send('pointerup', 1);
  send('pointermove', 2, 11);
  send('pointermove', 2, 150);
  expect([left.isHeld, right.isHeld]).toEqual([false, false]);
  send('pointerdown', 3, 60);
  expect(left.x).toBe(60);
});

it.each(['pointerup', 'pointercancel', 'lostpointercapture'])('releases on %s', (type) => {
  send('pointerdown', 1, 50);
  send(type, 1);
  expect(left.isHeld).toBe(false);
});

it('adds up drags and latches a tap until a tick takes them', () => {
  send('pointerdown', 1, 10);
  send('pointermove', 1, 15);
  send('pointermove', 1, 35);
  send('pointerup', 1);
  expect([left.dragX, left.wasPressed, left.wasLifted]).toEqual([25, true, true]);
  pointers.endTick();
  expect([left.dragX, left.wasPressed, left.wasLifted]).toEqual([0, false, false]);
});

it('lets go without a lift, and takes a finger back without a jump', () => {
  send('pointerdown', 1, 10);
  pointers.clear();
  expect([left.isHeld, left.wasLifted]).toEqual([false, false]);
  send('pointermove', 1, 60);
  expect([left.isHeld, left.dragX]).toEqual([true, 0]);
});

it('tells a hovering mouse from a drag', () => {
  send('pointermove', 1, 40, 0);
  expect([left.wasHovered, left.isHeld, left.x, left.dragX]).toEqual([true, false, 40, 0]);
});
