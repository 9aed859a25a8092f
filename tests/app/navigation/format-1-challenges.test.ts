import { expect, it } from 'vitest';
import challenges from '../../fixtures/format-1/challenges.json';
import { planLink, stateOf } from '../../support/plans';

it.each(challenges)('opens %s as it was sent', (hash) => {
  const [path, query] = hash.split('?');
  const { beat, seed, slow, check: _, ...options } = Object.fromEntries(new URLSearchParams(query));
  const plan = planLink(hash);
  expect(`#/${plan.record.game}/${plan.record.mode}`).toBe(path);
  expect(plan.record).toMatchObject({
    seed: Number(seed),
    isSlow: slow === '1',
    options,
    challenge: { score: Number(beat), rulesVersion: 1 },
  });
  expect(stateOf(plan)).toMatchObject({ score: 0, isOver: false });
});
