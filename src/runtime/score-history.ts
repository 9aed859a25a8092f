import type { BaseState } from '../contract/rules';
import { at } from '../engine/sim/list';
import { clamp, lerp } from '../engine/sim/math';
import { TICKS_PER_SECOND } from '../engine/sim/time';

/** Even, so that dropping every other sample keeps the last. */
const MOST_SAMPLES = 128;

type Progress = Pick<BaseState, 'playedTicks' | 'score'>;

/** The score after one step of play, after two, and so on. The step doubles as the run grows. */
export interface ScoreHistory {
  stepTicks: number;
  scores: number[];
}

/** A whole run's score at even intervals, from 0 at its start to its final score after `ticks`. */
export interface ScoreCurve {
  ticks: number;
  scores: readonly number[];
}

export function createHistory(): ScoreHistory {
  return { stepTicks: TICKS_PER_SECOND, scores: [] };
}

/** On a straight line from the last sample to the present. */
function scoreSinceLastSample(history: ScoreHistory, now: Progress, tick: number): number {
  const lastTick = history.scores.length * history.stepTicks;
  const share = (tick - lastTick) / (now.playedTicks - lastTick || 1);
  return lerp(history.scores.at(-1) ?? 0, now.score, share);
}

/** Adds the samples that have come due. A run saved without a history gets a straight line. */
export function extendHistory(history: ScoreHistory, now: Progress): void {
  while ((history.scores.length + 1) * history.stepTicks <= now.playedTicks) {
    const dueTick = (history.scores.length + 1) * history.stepTicks;
    history.scores.push(Math.round(scoreSinceLastSample(history, now, dueTick)));
    if (history.scores.length < MOST_SAMPLES) continue;
    history.scores = history.scores.filter((_, index) => index % 2 === 1);
    history.stepTicks *= 2;
  }
}

/** Between the samples it is a straight line, and after the last it is the final score. */
export function scoreAt({ ticks, scores }: ScoreCurve, tick: number): number {
  if (tick >= ticks) return at(scores, scores.length - 1);
  const place = clamp(tick / ticks, 0, 1) * (scores.length - 1);
  const index = Math.floor(place);
  return lerp(at(scores, index), at(scores, index + 1), place - index);
}

/** The run so far, in so many equal steps. */
export function curveOf(history: ScoreHistory, now: Progress, steps: number): ScoreCurve {
  const ticks = history.scores.length * history.stepTicks;
  const sampled = { ticks, scores: [0, ...history.scores] };
  const scores = Array.from({ length: steps }, (_, step) => {
    const tick = (now.playedTicks * step) / steps;
    return tick < ticks ? scoreAt(sampled, tick) : scoreSinceLastSample(history, now, tick);
  });
  return { ticks: now.playedTicks, scores: [...scores, now.score] };
}
