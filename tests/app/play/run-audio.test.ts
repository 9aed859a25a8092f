import { expect, it, vi } from 'vitest';
import { speaker } from '../../../src/app/platform/sound';
import { RunAudio } from '../../../src/app/play/run-audio';

vi.mock('../../../src/app/platform/sound', () => ({
  speaker: { prepare() {}, setWanted: vi.fn() },
}));

const createAudio = () =>
  new RunAudio({ sounds: {}, song: { tracks: [] } }, new AbortController().signal);

it('silences a run that can be heard', () => {
  const run = createAudio();
  run.follow({ phase: 'over', isAudible: true });
  run.silence();
  expect(speaker.setWanted).toHaveBeenLastCalledWith(false);
});

it('leaves a replay audible when the finished run under it is interrupted', () => {
  const [run, replay] = [createAudio(), createAudio()];
  run.follow({ phase: 'over', isAudible: false });
  replay.follow({ phase: 'over', isAudible: true });
  run.silence();
  expect(speaker.setWanted).toHaveBeenLastCalledWith(true);
});
