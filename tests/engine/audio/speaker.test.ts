import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Sequencer } from '../../../src/engine/audio/music';
import { Speaker } from '../../../src/engine/audio/speaker';
import { tone } from '../../../src/engine/audio/synth';
import { installWebAudio } from './web-audio';

let made, speaker, changes, userActivation;

const beep = () => [tone('sine', 440, 0.01, 0.5)];
const wait = (milliseconds = 50) => vi.advanceTimersByTimeAsync(milliseconds);
const states = () => made.contexts.map(({ state }) => state);

function refuse() {
  throw new Error('Refused');
}

/** A tap on Play, and the moment that the context takes to start. */
async function start() {
  speaker.unlock();
  speaker.setWanted(true);
  await wait();
}

beforeEach(() => {
  vi.useFakeTimers();
  userActivation = { hasBeenActive: false, isActive: true };
  vi.stubGlobal('navigator', { userActivation });
  made = installWebAudio();
  speaker = new Speaker();
  speaker.setVolumes(1, 1);
  changes = [];
  speaker.subscribe(() => changes.push(speaker.needsTap));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('plays only while wanted, and never asks for a tap while starting', async () => {
  await start();
  speaker.play(beep(), 0, 12);
  speaker.setWanted(false);
  speaker.setWanted(true);
  await wait();
  speaker.setWanted(false);
  speaker.unlock();
  speaker.play(beep());
  await wait(2000);
  expect(made.starts.map((source) => source.playbackRate.value)).toEqual([2]);
  expect([states(), changes]).toEqual([['suspended'], []]);
});

it('asks for a tap on a page opened by a link, until it gets one', async () => {
  speaker.setWanted(true);
  expect([speaker.needsTap, states()]).toEqual([true, []]);
  await start();
  expect([changes, states()]).toEqual([[true, false], ['running']]);
});

it('starts without a tap if the browser remembers one, but not after hiding', async () => {
  userActivation.hasBeenActive = true;
  speaker.setWanted(true);
  await wait();
  expect(states()).toEqual(['running']);
  speaker.setWanted(false);
  speaker.onHidden();
  speaker.setWanted(true);
  await wait();
  expect([speaker.needsTap, states()]).toEqual([true, ['closed']]);
  await start();
  expect([speaker.needsTap, states()]).toEqual([false, ['closed', 'running']]);
});

it('makes no context, and asks for no tap, with both volumes at 0', async () => {
  userActivation.hasBeenActive = true;
  speaker.setVolumes(0, 0);
  await start();
  expect([states(), changes]).toEqual([[], []]);
});

it('keeps asking through drags that the browser does not count as taps', async () => {
  AudioContext.prototype.resume = () => new Promise(() => {});
  userActivation.isActive = false;
  speaker.setWanted(true);
  for (let drag = 0; drag < 5; drag++) {
    speaker.unlock();
    await wait(600);
  }
  expect(changes).toEqual([true]);
});

function resumeWith(resume) {
  return async (context) => {
    speaker.setWanted(false);
    await wait();
    context.resume = resume;
    speaker.setWanted(true);
  };
}

it.each([
  ['is interrupted', (context) => void context.become('interrupted')],
  ['is suspended by the system', (context) => void context.suspend()],
  ['has a frozen clock', () => speaker.play(beep())],
  ['never answers a resume', resumeWith(() => new Promise(() => {}))],
  ['rejects a resume', resumeWith(() => Promise.reject(new Error('Refused')))],
])('replaces a context that %s in the next tap', async (_, spoil) => {
  await start();
  await spoil(made.contexts[0]);
  await wait(1100);
  speaker.play(beep());
  expect(speaker.needsTap).toBe(true);
  await start();
  expect([changes, states()]).toEqual([
    [true, false],
    ['closed', 'running'],
  ]);
});

it('keeps a context whose clock stood still only for a pause', async () => {
  await start();
  speaker.play(beep());
  speaker.setWanted(false);
  await wait(5000);
  speaker.setWanted(true);
  await wait();
  speaker.unlock();
  expect([changes, states()]).toEqual([[], ['running']]);
});

it('prepares one sound to a task, and stops when aborted', async () => {
  const controller = new AbortController();
  speaker.prepare([beep(), beep(), beep()], controller.signal);
  vi.advanceTimersToNextTimer();
  const { length } = made.buffers;
  controller.abort();
  await wait(1000);
  expect([length, made.buffers.length]).toEqual([1, 1]);
});

describe('with Web Audio broken', () => {
  async function useEverything() {
    const track = { instrument: beep(), notes: '0', fromTension: 0 };
    const song = { calmBeatsPerMinute: 60, tenseBeatsPerMinute: 60, tracks: [track] };
    speaker.prepare([beep()], new AbortController().signal);
    await start();
    speaker.setVolumes(0.5, 0.5);
    speaker.play(beep());
    speaker.playMusic(new Sequencer(song), 0);
    const { needsTap } = speaker;
    speaker.setWanted(false);
    speaker.onHidden();
    await wait(2000);
    return { needsTap, isSilent: made.starts.length === 0 };
  }

  const GLOBALS = ['AudioContext', 'AudioBuffer', 'GainNode', 'StereoPannerNode', 'WaveShaperNode'];

  it.each(GLOBALS)('is silent and unsupported without %s', async (name) => {
    vi.stubGlobal(name, undefined);
    expect(await useEverything()).toEqual({ needsTap: false, isSilent: true });
    expect(speaker.isSupported).toBe(false);
  });

  it.each(GLOBALS)('is silent, and leaves no context open, when %s throws', async (name) => {
    vi.stubGlobal(name, refuse);
    expect(await useEverything()).toEqual({ needsTap: false, isSilent: true });
    expect(states().filter((state) => state !== 'closed')).toEqual([]);
  });

  describe.each([
    ['absent', undefined],
    ['throwing', refuse],
  ])('and a method %s', (_, replacement) => {
    it.each([
      ['resume', { needsTap: true, isSilent: true }],
      ['createBufferSource', { needsTap: false, isSilent: true }],
      ['suspend', { needsTap: false, isSilent: false }],
      ['close', { needsTap: false, isSilent: false }],
    ])('goes on without %s', async (method, expected) => {
      AudioContext.prototype[method] = replacement;
      expect(await useEverything()).toEqual(expected);
    });

    it('goes on without start', async () => {
      GainNode.prototype.start = replacement;
      expect(await useEverything()).toEqual({ needsTap: false, isSilent: true });
    });
  });
});
