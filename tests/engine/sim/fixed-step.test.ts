import { expect, it } from 'vitest';
import { FixedStep } from '../../../src/engine/sim/fixed-step';

it.each([30, 60, 90, 120, 144])('moves the same distance on in every frame at %i Hz', (hertz) => {
  const step = new FixedStep();
  let ticks = 0;
  for (let frame = 1; frame <= hertz * 10; frame++) {
    ticks += step.advance(1 / hertz);
    expect(ticks + step.alpha).toBeCloseTo((frame * 120) / hertz, 6);
  }
});

it('runs only whole ticks, and carries the rest over', () => {
  const step = new FixedStep();
  expect([0.75, 0.75, 0, 2.75].map((ticks) => step.advance(ticks / 120))).toEqual([0, 1, 0, 3]);
  expect(step.alpha).toBeCloseTo(0.25);
});
