import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boxesOverlap, sweepBox, type Box } from '../../../src/engine/sim/sweep';

const square = (x: number, y: number, half = 5): Box => ({
  x,
  y,
  halfWidth: half,
  halfHeight: half,
});

function sweep(mover: Box, moveX: number, moveY: number, obstacle: Box) {
  const contact = { time: NaN, normalX: NaN, normalY: NaN };
  return sweepBox(mover, moveX, moveY, obstacle, contact) ? contact : undefined;
}

describe('sweepBox', () => {
  it.each([
    [40, 0, -1, 0],
    [-40, 0, 1, 0],
    [0, 40, 0, -1],
    [0, -40, 0, 1],
    [40, 40, -1, -1],
  ])('meets a box half way along (%i, %i)', (moveX, moveY, normalX, normalY) => {
    const obstacle = square(moveX * 0.75, moveY * 0.75);
    expect(sweep(square(0, 0), moveX, moveY, obstacle)).toEqual({ time: 0.5, normalX, normalY });
  });

  it('meets a thin box at any speed', () => {
    const sheet = { x: 500, y: 0, halfWidth: 0.01, halfHeight: 50 };
    expect(sweep(square(0, 0), 1e6, 0, sheet)?.normalX).toBe(-1);
  });

  it('meets a box that it rests against only when moving into it', () => {
    expect(sweep(square(0, 0), 3, 1, square(10, 0))).toMatchObject({ time: 0, normalX: -1 });
    expect(sweep(square(0, 0), -3, 1, square(10, 0))).toBeUndefined();
    expect(sweep(square(0, -20), 0, 40, square(10, 0))).toBeUndefined();
  });

  it('still meets a box that rounding has put it just inside', () => {
    expect(sweep(square(1e-13, 0), 3, 0, square(10, 0))?.time).toBe(0);
  });

  it('meets nothing when it stands still, stops short or overlaps already', () => {
    expect(sweep(square(0, 0), 0, 0, square(20, 0))).toBeUndefined();
    expect(sweep(square(0, 0), 0, 0, square(2, 0))).toBeUndefined();
    expect(sweep(square(0, 0), 9, 0, square(20, 0))).toBeUndefined();
    expect(sweep(square(0, 0), 9, 0, square(4, 0))).toBeUndefined();
  });

  it('agrees with walking the move in small steps', () => {
    const hundredths = (min: number, max: number) =>
      fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
    const place = hundredths(-40, 40);
    const half = hundredths(1, 20);
    const move = hundredths(-150, 150);
    const box = fc.record({ x: place, y: place, halfWidth: half, halfHeight: half });
    const property = fc.property(box, box, move, move, (mover, obstacle, moveX, moveY) => {
      fc.pre(!boxesOverlap(mover, obstacle));
      const at = (time: number, growth: number): Box => ({
        x: mover.x + moveX * time,
        y: mover.y + moveY * time,
        halfWidth: mover.halfWidth + growth,
        halfHeight: mover.halfHeight + growth,
      });
      const contact = sweep(mover, moveX, moveY, obstacle);
      for (let step = 0; step <= 200; step++) {
        if (boxesOverlap(at(((contact?.time ?? 1) * step) / 200, -1e-6), obstacle)) return false;
      }
      if (!contact) return true;
      const approach = contact.normalX * moveX + contact.normalY * moveY;
      return approach < 0 && boxesOverlap(at(contact.time, 1e-6), obstacle);
    });
    fc.assert(property, { numRuns: 3000 });
  });
});

it('does not count touching boxes as overlapping', () => {
  expect(boxesOverlap(square(0, 0), square(10, 0))).toBe(false);
  expect(boxesOverlap(square(0, 0), square(9.9, 9.9))).toBe(true);
});
