import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DragZone } from '../../../src/engine/input/drag-zone';
import { Thumbstick } from '../../../src/engine/input/thumbstick';
import { Zone } from '../../../src/engine/input/zone';
import { createScreen } from './screen';

const anywhere = () => true;
const ZONES = {
  button: () => new Zone(anywhere),
  drag: () => new DragZone(anywhere),
  'floating stick': () => new Thumbstick(anywhere),
  'fixed stick': () => Object.assign(new Thumbstick(anywhere), { isFloating: false }),
};
const LANDING_X = { palm: 5, thumb: 200 };

function landInTurn(zone, order) {
  const screen = createScreen(zone);
  for (const id of order) {
    screen.land(id, LANDING_X[id]);
    screen.wait(500);
  }
  screen.pointers.endTick();
  return screen;
}

describe.each([
  ['palm', 'thumb'],
  ['thumb', 'palm'],
])('the %s lands before the %s', (...order) => {
  it.each([1, 4, 80])('gives a drag its whole travel, at %i px an event', (pixels) => {
    const zone = ZONES.drag();
    landInTurn(zone, order).drag({ thumb: pixels }, 80 / pixels);
    expect([zone.dragX, zone.wasPressed, zone.wasLifted]).toEqual([80, false, false]);
  });

  it('centres a floating stick where the thumb landed', () => {
    const stick = ZONES['floating stick']();
    landInTurn(stick, order).drag({ thumb: 5 }, 10);
    expect([stick.centre.x, stick.strength]).toEqual([200, 1]);
  });

  describe.each(Object.keys(ZONES))('in a %s zone', (kind) => {
    it.each([0, 10])('lifts with the thumb after %i moves, and leaves the palm out', (moves) => {
      const zone = ZONES[kind]();
      const screen = landInTurn(zone, order);
      screen.drag({ thumb: 4 }, moves);
      screen.lift('thumb');
      screen.drag({ palm: 1 }, 100);
      expect([zone.wasLifted, zone.isHeld, zone.x]).toEqual([true, false, 200 + moves * 4]);
      screen.pointers.endTick();
      screen.lift('palm');
      expect(zone.wasLifted).toBe(false);
    });
  });

  it('keeps the zone with a resting thumb while the palm creeps and lifts', () => {
    const zone = ZONES.drag();
    const screen = landInTurn(zone, order);
    screen.drag({ thumb: 4 }, 10);
    screen.drag({ palm: 0.5 }, 200);
    screen.lift('palm');
    expect([zone.dragX, zone.isHeld, zone.wasLifted]).toEqual([40, true, false]);
  });

  it('follows any drag exactly, whatever the palm does within jitter and creep', () => {
    const jitter = fc.integer({ min: -3, max: 3 });
    const event = fc.record({ thumb: fc.integer({ min: -30, max: 30 }), x: jitter, y: jitter });
    const creepPerEvent = fc.constantFrom(-0.5, 0, 0.5);
    const events = fc.array(event, { maxLength: 120, size: 'max' });
    fc.assert(
      fc.property(events, creepPerEvent, (moves, creep) => {
        const zone = ZONES.drag();
        const screen = landInTurn(zone, order);
        screen.drag({ thumb: 20 }, 1);
        let travel = 20;
        for (const [index, { thumb, x, y }] of moves.entries()) {
          screen.drag({ thumb }, 1);
          screen.send('pointermove', 'palm', LANDING_X.palm + index * creep + x, y);
          travel += thumb;
        }
        expect([zone.dragX, zone.dragY, zone.wasLifted]).toEqual([travel, 0, false]);
        screen.lift('thumb');
        expect([zone.isHeld, zone.wasLifted]).toEqual([false, true]);
      }),
    );
  });
});

it.each([0, 30])('counts each tap beside a palm that slid %i px as it landed', (slide) => {
  const zone = ZONES.button();
  const screen = createScreen(zone);
  screen.land('palm', 5);
  screen.nudge('palm', slide);
  for (let tap = 0; tap < 3; tap++) {
    screen.wait(400);
    screen.pointers.endTick();
    screen.land('thumb', 200);
    screen.wait(80);
    screen.lift('thumb');
    expect([zone.wasPressed, zone.wasLifted]).toEqual([true, true]);
  }
});

it('ignores a palm that brushes the glass during a drag', () => {
  const zone = ZONES.drag();
  const screen = landInTurn(zone, ['thumb']);
  screen.drag({ thumb: 5 }, 5);
  screen.land('palm', 5);
  screen.drag({ thumb: 5 }, 5);
  screen.lift('palm');
  expect([zone.dragX, zone.wasPressed, zone.wasLifted]).toEqual([50, false, false]);
});

it('gives a palm that starts to play none of its creep', () => {
  const zone = ZONES.drag();
  const screen = landInTurn(zone, ['thumb', 'palm']);
  screen.drag({ palm: 0.25 }, 400);
  screen.drag({ palm: 20 }, 2);
  expect(zone.dragX).toBeGreaterThanOrEqual(40);
  expect(zone.dragX).toBeLessThan(65);
});

describe('changing thumbs', () => {
  it.each([
    ['moving', 6],
    ['still', 0],
  ])('goes on with no jump and no lift when the new thumb is %s in the overlap', (_, pixels) => {
    const zone = ZONES.drag();
    const screen = landInTurn(zone, ['thumb']);
    screen.drag({ thumb: 6 }, 10);
    screen.land('next', 20);
    screen.drag({ thumb: 6, next: pixels }, 5);
    screen.lift('thumb');
    screen.drag({ next: 6 }, 10);
    expect([zone.dragX, zone.isHeld, zone.wasLifted]).toEqual([150, true, false]);
  });

  it('hands over to a thumb that moves while the first has stopped', () => {
    const zone = ZONES.drag();
    const screen = landInTurn(zone, ['thumb']);
    screen.drag({ thumb: 6 }, 10);
    screen.land('next', 20);
    screen.drag({ next: 6 }, 5);
    screen.lift('thumb');
    expect([zone.dragX, zone.isHeld, zone.wasLifted]).toEqual([90, true, false]);
  });
});

it('holds no zone once every finger has gone, whatever came before', () => {
  const step = fc.record({
    action: fc.constantFrom('land', 'move', 'move', 'lift', 'suspend', 'resume'),
    id: fc.constantFrom('a', 'b', 'c'),
    x: fc.integer({ min: 0, max: 200 }),
    waitMs: fc.integer({ min: 0, max: 400 }),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      const zones = [new DragZone((x) => x < 100), new Thumbstick(anywhere)];
      const screen = createScreen(...zones);
      const types = { land: 'pointerdown', move: 'pointermove', lift: 'pointerup' };
      for (const { action, id, x, waitMs } of steps) {
        screen.wait(waitMs);
        if (action === 'suspend') screen.pointers.suspend();
        else if (action === 'resume') screen.pointers.setZones(zones);
        else screen.send(types[action], id, x);
      }
      for (const id of 'abc') screen.send('pointerup', id, 0);
      expect(zones.map((zone) => zone.isHeld)).toEqual([false, false]);
      expect(zones[0].dragX + zones[1].anchor.x).not.toBeNaN();
    }),
  );
});
