import { expect, it, vi } from 'vitest';
import { mockInThisFile } from '../../support/mock';

const setWanted = vi.fn();
mockInThisFile('/src/app/platform/sound.ts', { speaker: { prepare() {}, setWanted } });
const { RunAudio } = await import('../../../src/app/play/run-audio');

const createAudio = () =>
  new RunAudio({ sounds: {}, song: { tracks: [] } }, new AbortController().signal);

it('silences a run that can be heard', () => {
  const run = createAudio();
  run.follow({ phase: 'over', isAudible: true });
  run.silence();
  expect(setWanted).toHaveBeenLastCalledWith(false);
});

it('leaves a replay audible when the finished run under it is interrupted', () => {
  const [run, replay] = [createAudio(), createAudio()];
  run.follow({ phase: 'over', isAudible: false });
  replay.follow({ phase: 'over', isAudible: true });
  run.silence();
  expect(setWanted).toHaveBeenLastCalledWith(true);
});
