import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createMissile, flyMissile } from '../../../src/engine/sim/homing';
import { between } from './reference';

const FIELD = { width: 800, height: 600 };
const TUNING = {
  speed: 300,
  lockedSpeed: 600,
  lockRadius: 100,
  hitRadius: 10,
  turnShare: 0.08,
  wraps: true,
};
const anyPoint = fc.record({ x: between(0, 800), y: between(0, 600) });

function flyToTheEnd(missile, targetNow, tuning = TUNING) {
  let fate = 'flying';
  while (fate === 'flying') fate = flyMissile(missile, targetNow(), FIELD, tuning);
  return fate;
}

it('hits a motionless target from any heading, and never orbits', () => {
  fc.assert(
    fc.property(
      anyPoint,
      between(-7, 7),
      between(-120, 120),
      between(-120, 120),
      anyPoint,
      (from, heading, x, y, far) => {
        for (const target of [far, { x: from.x + x, y: from.y + y }]) {
          expect(flyToTheEnd(createMissile(from, heading, 360), () => target)).toBe('hit');
        }
      },
    ),
    { numRuns: 1000 },
  );
});

it('hits or runs out of fuel, and stays finite, however the target jumps', () => {
  fc.assert(
    fc.property(
      anyPoint,
      fc.array(anyPoint, { minLength: 1 }),
      fc.boolean(),
      (from, places, wraps) => {
        const missile = createMissile(from, 0, 200);
        let ticks = 0;
        flyToTheEnd(missile, () => places[ticks++ % places.length], { ...TUNING, wraps });
        expect(ticks).toBeLessThanOrEqual(201);
        expect(missile.x + missile.y + missile.heading).toSatisfy(Number.isFinite);
      },
    ),
  );
});

it('turns by 8% of the angle in 1/60 s', () => {
  const missile = createMissile({ x: 100, y: 300 }, 1, 99);
  for (let tick = 0; tick < 2; tick++) flyMissile(missile, { x: 480, y: 300 }, FIELD, TUNING);
  expect(missile.heading).toBeCloseTo(0.92, 2);
});

it.each([
  [300, false, 2.5],
  [90, true, 5],
])('at a distance of %d has lock %s and a stride of %d', (x, isLocked, stride) => {
  const missile = createMissile({ x: 0, y: 9 }, 0, 99);
  flyMissile(missile, { x, y: 9 }, FIELD, TUNING);
  expect(missile).toMatchObject({ isLocked, x: stride });
});

it('takes the short way round only if the field wraps', () => {
  function turn(wraps: boolean) {
    const missile = createMissile({ x: 700, y: 300 }, Math.PI / 2, 99);
    flyMissile(missile, { x: 50, y: 300 }, FIELD, { ...TUNING, wraps });
    return Math.sign(missile.heading - Math.PI / 2);
  }
  expect([turn(true), turn(false)]).toEqual([-1, 1]);
});

it('is retired with no target, or off a field that does not wrap', () => {
  const missile = createMissile({ x: 799, y: 9 }, 0, 99);
  expect(flyMissile(missile, undefined, FIELD, TUNING)).toBe('spent');
  expect(flyMissile(missile, { x: 9, y: 9 }, FIELD, { ...TUNING, wraps: false })).toBe('spent');
});
