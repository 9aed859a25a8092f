import { expect, it } from 'vitest';
import { createHistory, curveOf, extendHistory, scoreAt } from '../../src/runtime/score-history';

it('stays small over hours, and keeps the shape of the run', () => {
  const history = createHistory();
  const ticks = 120 * 3600 * 4;
  const scoreBy = (tick: number) => Math.round(1e6 * (tick / ticks) ** 2);
  for (let tick = 0; tick <= ticks; tick += 7) {
    extendHistory(history, { playedTicks: tick, score: scoreBy(tick) });
  }
  expect(history.scores.length).toBeLessThan(128);
  const curve = curveOf(history, { playedTicks: ticks, score: 1e6 }, 48);
  for (const share of [0, 0.1, 0.5, 0.99, 1]) {
    expect(Math.abs(scoreAt(curve, share * ticks) - scoreBy(share * ticks))).toBeLessThan(200);
  }
});

it('draws a straight line for a run that was saved without a history', () => {
  const history = createHistory();
  extendHistory(history, { playedTicks: 480, score: 100 });
  expect(history.scores).toEqual([25, 50, 75, 100]);
});

it('has a curve for a run that ended before its first sample', () => {
  const curve = curveOf(createHistory(), { playedTicks: 60, score: 10 }, 2);
  expect(curve).toEqual({ ticks: 60, scores: [0, 5, 10] });
});
