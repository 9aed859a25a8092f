import { beforeEach, describe, expect, it } from 'vitest';
import { DragZone } from '../../../src/engine/input/drag-zone';
import { Thumbstick } from '../../../src/engine/input/thumbstick';
import { Zone } from '../../../src/engine/input/zone';
import { createScreen } from './screen';

let left, right, screen, pointers;

beforeEach(() => {
  left = new DragZone((x) => x < 100);
  right = new DragZone((x) => x >= 100);
  screen = createScreen(left, right);
  pointers = screen.pointers;
});

const edges = (zone) => [zone.isHeld, zone.wasPressed, zone.wasLifted];

it('keeps a finger with the zone where it landed', () => {
  screen.land('thumb', 50);
  screen.nudge('thumb', 100);
  expect([left.dragX, right.dragX, right.isHeld]).toEqual([100, 0, false]);
});

it.each(['pointercancel', 'lostpointercapture'])('lets go without a lift on %s', (type) => {
  screen.land('thumb', 50);
  screen.send(type, 'thumb', 50);
  expect([left.isHeld, left.wasLifted]).toEqual([false, false]);
});

it('adds up drags and latches a tap until a tick takes them', () => {
  screen.land('thumb', 10);
  screen.drag({ thumb: 5 }, 5);
  screen.lift('thumb');
  expect([left.dragX, ...edges(left)]).toEqual([25, false, true, true]);
  pointers.endTick();
  expect([left.dragX, ...edges(left)]).toEqual([0, false, false, false]);
});

it('plays on when the pointer cannot be captured', () => {
  screen.surface.setPointerCapture = () => {
    throw new DOMException('No such pointer', 'NotFoundError');
  };
  screen.land('thumb', 10);
  expect(left.isHeld).toBe(true);
});

it('forgets fingers on clear, and takes one back with no jump or press when it moves', () => {
  screen.land('thumb', 10);
  pointers.clear();
  pointers.setZones([left, right]);
  expect(edges(left)).toEqual([false, false, false]);
  screen.nudge('thumb', 50);
  expect([left.dragX, ...edges(left)]).toEqual([0, true, false, false]);
});

describe('through a pause', () => {
  it('lets go without a lift, then gives the finger its new zone with no jump or press', () => {
    screen.land('thumb', 10);
    pointers.suspend();
    screen.nudge('thumb', 150);
    expect([left.dragX, ...edges(left)]).toEqual([0, false, false, false]);
    const next = new DragZone((x) => x < 100);
    pointers.setZones([next, right]);
    expect([next.dragX, ...edges(next)]).toEqual([0, true, false, false]);
    screen.nudge('thumb', 5);
    expect(next.dragX).toBe(5);
  });

  it('deflects a floating stick as before, beside a palm, without the thumb moving', () => {
    const [before, after] = [new Thumbstick(() => true), new Thumbstick(() => true)];
    pointers.setZones([before]);
    screen.land('palm', 5);
    screen.land('thumb', 200);
    screen.drag({ thumb: 10 }, 12);
    screen.drag({ thumb: -10 }, 2);
    const push = [before.strength, before.angle];
    pointers.suspend();
    screen.wait(5000);
    pointers.setZones([after]);
    expect(after.strength).toBeGreaterThan(0.4);
    expect([after.strength, after.angle]).toEqual(push);
  });

  it('sees the thumb lift, and does not give its zone to the palm', () => {
    screen.land('thumb', 50);
    screen.land('palm', 5);
    pointers.suspend();
    screen.lift('thumb');
    pointers.setZones([left, right]);
    expect(edges(left)).toEqual([false, false, false]);
  });

  it.each([true, false])('drops a press made in the count-in (lifted in time: %s)', (isLifted) => {
    const jump = new Zone(() => true);
    pointers.setZones([jump]);
    screen.land('thumb', 10);
    if (isLifted) screen.lift('thumb');
    pointers.endTick();
    if (!isLifted) screen.drag({ thumb: 10 }, 3);
    if (!isLifted) screen.lift('thumb');
    expect(jump.wasPressed).toBe(false);
  });
});

describe('a mouse', () => {
  it('hovers without dragging', () => {
    screen.hover(40);
    expect([left.wasHovered, left.isHeld, left.x, left.dragX]).toEqual([true, false, 40, 0]);
  });

  it('is ignored after a play key until it has gone a deliberate distance', () => {
    pointers.ignoreMouseNudges();
    for (let shake = 0; shake < 50; shake++) screen.hover(10 + (shake % 2) * 8);
    expect(left.wasHovered).toBe(false);
    screen.hover(60);
    expect([left.wasHovered, left.x]).toEqual([true, 60]);
  });

  it('does not add up nudges from one key press to the next', () => {
    for (const x of [0, 30, 60, 90]) {
      pointers.ignoreMouseNudges();
      screen.hover(x);
    }
    expect(left.wasHovered).toBe(false);
  });

  it('counts again as soon as it is clicked', () => {
    pointers.ignoreMouseNudges();
    screen.send('pointerdown', 'mouse', 30, 0, { pointerType: 'mouse' });
    expect([left.wasHovered, left.wasPressed]).toEqual([true, true]);
  });
});
