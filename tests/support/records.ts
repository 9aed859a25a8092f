import type { RunRecord } from '../../src/storage/records';

export const aRun = (changes: Partial<RunRecord> = {}): RunRecord => ({
  format: 1,
  kind: 'run',
  id: 'a',
  savedAt: 1000,
  game: 'pong',
  mode: 'ladder',
  seed: 7,
  options: {},
  isSlow: false,
  name: '',
  score: 100,
  ticks: 600,
  stats: {},
  ...changes,
});

export const SUSPENDED = { suspended: { status: 'Rung 1', state: '{}' } };

export const aSetting = (id: string, value, savedAt = 1000) =>
  ({ format: 1, kind: 'setting', id, savedAt, value }) as const;
