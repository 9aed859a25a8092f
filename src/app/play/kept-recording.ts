// A trip to the guide or to home ends a run's host. Its recording waits here for the next one.
import type { Recorder } from '../../runtime/recorder';
import type { RunRecord } from '../../storage/records';

let kept: { savedState: string; recorder: Recorder } | undefined;

/** Only the last run that was left is kept, so the memory stays bounded. */
export function keepRecording({ suspended }: RunRecord, recorder: Recorder): void {
  if (suspended) kept = { savedState: suspended.state, recorder };
}

/** The recording that leads up to this very save. Another tab may have played on since. */
export function keptRecording({ suspended, ticks }: RunRecord): Recorder | undefined {
  if (!kept || kept.savedState !== suspended?.state) return undefined;
  // A run that failed was recorded past its last good save.
  return kept.recorder.tick === ticks ? kept.recorder : undefined;
}
