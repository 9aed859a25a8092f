import { FORMAT, type RunRecord } from '../../src/storage/records';

export const aRun = (changes: Partial<RunRecord> = {}): RunRecord => ({
  format: FORMAT,
  kind: 'run',
  id: 'a',
  savedAt: 1000,
  game: 'pong',
  mode: 'ladder',
  rulesVersion: 1,
  seed: 7,
  isSeedFixed: false,
  options: {},
  isSlow: false,
  name: '',
  score: 100,
  ticks: 600,
  stats: {},
  ...changes,
});

export const SUSPENDED = { suspended: { version: 1, state: '{}' } };

export const aSetting = (id: string, value, savedAt = 1000) =>
  ({ format: FORMAT, kind: 'setting', id, savedAt, value }) as const;
