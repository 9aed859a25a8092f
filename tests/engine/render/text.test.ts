import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { drawTextBlock, fitText } from '../../../src/engine/render/text';
import { fakePainter } from '../../support/canvas';

// At size 20, each of its letters is 10 wide.
const { painter } = fakePainter();

it('leaves text that fits as it is', () => {
  expect(fitText(painter, 'Wide paddle', 20, 110, 2)).toEqual({ lines: ['Wide paddle'], size: 20 });
});

it('wraps between words, and keeps punctuation with its word', () => {
  expect(fitText(painter, 'Catch it, then aim!', 20, 90, 3).lines).toEqual([
    'Catch it,',
    'then aim!',
  ]);
});

it('wraps a script that has no spaces', () => {
  const text = 'ボールを受け止めて狙いを定める';
  const { lines, size } = fitText(painter, text, 20, 100, 3);
  expect([lines.length, size, lines.join('')]).toEqual([2, 20, text]);
});

it('shrinks a line, and little more than it must', () => {
  const { lines, size } = fitText(painter, 'Wide paddle', 20, 55);
  expect(lines).toEqual(['Wide paddle']);
  expect(size).toBeLessThanOrEqual(10);
  expect(size).toBeGreaterThan(9);
});

it('stops shrinking where nothing could fit', () => {
  expect(fitText(painter, 'Wide paddle', 20, 0).size).toBeGreaterThan(5);
});

it('fits any sentence, and loses none of it', () => {
  const lineCounts = fc.integer({ min: 1, max: 4 });
  fc.assert(
    fc.property(fc.lorem({ maxCount: 6 }), lineCounts, (text, maxLines) => {
      const { lines, size } = fitText(painter, text, 60, 300, maxLines);
      expect(lines.join(' ')).toBe(text);
      expect(lines.length).toBeLessThanOrEqual(maxLines);
      for (const line of lines) expect(painter.textWidth(line, size)).toBeLessThanOrEqual(300);
    }),
  );
});

it.each([false, true])('stacks lines down the screen about a point (turned: %s)', (mayTurn) => {
  const { camera } = painter;
  camera.showField({ width: 400, height: 800 }, { width: 400, height: 400 }, mayTurn);
  const text = vi.spyOn(painter, 'text').mockClear();
  drawTextBlock(painter, { lines: ['first', 'second'], size: 50 }, { x: 200, y: 200 });
  expect(
    text.mock.calls.map(([line, x, y]) => [line, camera.screenX(x, y), camera.screenY(x, y)]),
  ).toEqual([
    ['first', 200, 369.5],
    ['second', 200, 430.5],
  ]);
});
