import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Speaker } from '../../../src/engine/audio/speaker';

vi.mock('../../../src/engine/audio/mixer', () => ({
  Mixer: class {
    constructor(readonly context) {}
    setVolumes() {}
  },
}));

let contexts, speaker;

beforeEach(() => {
  contexts = [];
  vi.useFakeTimers();
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('AudioContext', function AudioContext() {
    const become = (state) => async () => void (context.state = state);
    const context = {
      state: 'suspended',
      currentTime: 0,
      resume: become('running'),
      suspend: become('suspended'),
      close: become('closed'),
    };
    contexts.push(context);
    return context;
  });
  speaker = new Speaker();
  speaker.setVolumes(1, 1);
  speaker.setWanted(true);
  speaker.unlock();
});

afterEach(() => vi.useRealTimers());

it('sleeps while unwanted, even through a tap', () => {
  speaker.setWanted(false);
  speaker.unlock();
  expect([contexts[0].state, speaker.mixer]).toEqual(['suspended', undefined]);
});

it('resumes an interrupted context on the next tap', () => {
  contexts[0].state = 'interrupted';
  expect(speaker.mixer).toBeUndefined();
  speaker.unlock();
  expect(speaker.mixer.context).toBe(contexts[0]);
});

it('replaces a running context only if its clock has frozen', () => {
  for (const currentTime of [1, 2, 2]) {
    expect(contexts).toHaveLength(1);
    contexts[0].currentTime = currentTime;
    vi.advanceTimersByTime(1000);
    speaker.unlock();
  }
  expect(contexts.map(({ state }) => state)).toEqual(['closed', 'running']);
});
