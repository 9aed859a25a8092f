import { expect, it } from 'vitest';
import { Effects } from '../../../src/engine/render/effects';
import { fakePainter } from '../../support/canvas';

function callsToDraw(effects: Effects, afterSeconds = 0) {
  const { painter, tally } = fakePainter();
  effects.update(afterSeconds, painter);
  effects.draw(painter);
  return tally.calls;
}

const IDLE_CALLS = callsToDraw(new Effects());

it('has no shake, flash or slow motion when calm', () => {
  for (const isCalm of [false, true]) {
    const effects = Object.assign(new Effects(), { isCalm });
    const { painter } = fakePainter();
    effects.shake(8);
    effects.slowMotion(0.2, 1);
    effects.flash(0, 0, 'gold', 40);
    effects.update(0.01, painter);
    const isStill = [
      painter.jolt.x === 0,
      effects.timeScale === 1,
      callsToDraw(effects) === IDLE_CALLS,
    ];
    expect(isStill).toEqual([isCalm, isCalm, isCalm]);
  }
});

it('ends a freeze in real time', () => {
  const effects = new Effects();
  effects.slowMotion(0, 0.05);
  effects.update(0.06, fakePainter().painter);
  expect(effects.timeScale).toBe(1);
});

it('bounds its particles, thins them to save battery, and lets them all die', () => {
  const burst = (count: number, density = 1) => {
    const effects = Object.assign(new Effects(), { density });
    effects.sparks(0, 0, 'ink', count, 100);
    return effects;
  };
  expect(callsToDraw(burst(100_000))).toBe(callsToDraw(burst(1000)));
  expect(callsToDraw(burst(100, 0.4))).toBe(callsToDraw(burst(40)));
  expect(callsToDraw(burst(100), 1)).toBe(IDLE_CALLS);
});
