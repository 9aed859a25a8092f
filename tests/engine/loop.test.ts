import { afterEach, describe, expect, it, vi } from 'vitest';
import { FrameLoop } from '../../src/engine/loop';

const RATES = [30, 60, 90, 120, 144];

function handCrankedFrames() {
  let waiting;
  vi.stubGlobal('requestAnimationFrame', (callback) => ((waiting = callback), 1));
  vi.stubGlobal('cancelAnimationFrame', () => (waiting = undefined));
  return (nowMs: number) => {
    const due = waiting;
    waiting = undefined;
    due?.(nowMs);
    return Boolean(due);
  };
}

afterEach(() => vi.unstubAllGlobals());

describe('FrameLoop', () => {
  it('counts a stall as one ordinary frame', () => {
    const crank = handCrankedFrames();
    const seen = [];
    new FrameLoop((seconds) => seen.push(seconds) > 0).wake();
    for (const nowMs of [0, 20, 5020, 5030]) crank(nowMs);
    expect(seen).toEqual([1 / 60, 0.02, 1 / 60, 0.01]);
  });

  it('asks for no frame once nothing moves, or once stopped', () => {
    const crank = handCrankedFrames();
    const loop = new FrameLoop(() => false);
    loop.wake();
    expect([crank(0), crank(16)]).toEqual([true, false]);
    loop.wake();
    loop.stop();
    expect(crank(32)).toBe(false);
  });

  it.each(RATES)('keeps to a cap of 60 frames, and to real time, at %i Hz', (hertz) => {
    const crank = handCrankedFrames();
    const seen = [];
    const loop = new FrameLoop((seconds) => seen.push(seconds) > 0);
    loop.maxFramesPerSecond = 60;
    loop.wake();
    for (let frame = 0; frame < hertz * 10; frame++) crank((frame * 1000) / hertz);
    expect(Math.abs(seen.length - Math.min(hertz, 60) * 10)).toBeLessThanOrEqual(1);
    expect(seen.reduce((sum, seconds) => sum + seconds)).toBeCloseTo(10, 1);
  });
});
