import { expect, it } from 'vitest';
import { nextPhase } from '../../src/runtime/phases';

const after = (story: string) => story.split(' ').reduce(nextPhase, 'ready');

it.each([
  ['interrupt', 'ready'],
  ['start interrupt', 'paused'],
  ['start pause start', 'paused'],
  ['start pause resume', 'counting'],
  ['start pause resume interrupt', 'paused'],
  ['start pause resume resume start', 'playing'],
  ['pause backToReady', 'ready'],
  ['start pause finish', 'over'],
  ['start finish pause resume start', 'over'],
  ['start fail resume finish', 'failed'],
])('after "%s" a run is %s', (story, phase) => {
  expect(after(story)).toBe(phase);
});
