// A change to rules or content alters dailies and challenges that people have shared. This notices.
import { expect, it } from 'vitest';
import { hashState } from './play';
import { GAME_IDS, recordGoldenRuns } from './record';

const FILES = import.meta.glob('./*.json', { import: 'default', eager: true });

it.each(GAME_IDS)('plays every mode of %s as it was recorded', (id) => {
  const advice = `If the change is meant, see to each mode's rulesVersion, then: npm run golden ${id}`;
  expect(recordGoldenRuns(id), advice).toEqual(FILES[`./${id}.json`]);
});

it('hashes the last bit of a number, and not the order of members', () => {
  const hash = hashState({ ball: { x: 1, y: 2 } });
  expect(hashState({ ball: { y: 2, x: 1 } })).toBe(hash);
  expect(hashState({ ball: { x: 1 + Number.EPSILON, y: 2 } })).not.toBe(hash);
});
