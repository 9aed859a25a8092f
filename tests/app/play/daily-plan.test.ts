// Earlier days, and the rank whose content a run is played with.
import { expect, it } from 'vitest';
import { LinkError } from '../../../src/app/navigation/run-request';
import { challengeTo } from '../../support/challenges';
import { playAgainRequest } from '../../../src/app/play/play-again';
import { standingAt } from '../../../src/app/profile/rank';
import { planLink, suspendedFrom, TODAY } from '../../support/plans';

it('plays an earlier day as late, and again as that day', () => {
  const plan = planLink('#/pong/daily?day=2027-02-28');
  expect(plan.record).toMatchObject({ seed: 20270228, day: '2027-02-28', isLate: true });
  expect(playAgainRequest(plan, plan.record)).toMatchObject({ day: '2027-02-28', isToday: false });
  expect(planLink(`#/pong/daily?day=${TODAY}`).record.isLate).toBe(false);
});

it.each(['2027-03-15', '2025-12-31', '2027-02-30', '2027-3-1', 'soon'])(
  'refuses the day %s',
  (day) => {
    expect(() => planLink(`#/pong/daily?day=${day}`)).toThrow(LinkError);
  },
);

it("asks before an earlier day replaces today's suspended run", () => {
  const runs = [suspendedFrom('#/pong/daily')];
  expect(planLink('#/pong/daily?day=2027-02-28', { runs }).conflictsWithSave).toBe(true);
});

it("uses the player's rank only where the seed is their own", () => {
  const rankOf = (hash: string) => planLink(hash, { standing: standingAt(0) }).record.rank;
  const hashes = ['#/pong/ladder', '#/pong/daily', '#/pong/ladder?seed=7', '#/pong/ladder?bot'];
  expect(hashes.map(rankOf)).toEqual([1, undefined, undefined, undefined]);
});

it("gives a challenge the sender's content, whatever the friend's rank", () => {
  const hash = challengeTo(suspendedFrom('#/pong/ladder', { standing: standingAt(0) }));
  const plan = planLink(hash, { standing: standingAt(1e6) });
  expect([plan.record.rank, playAgainRequest(plan, plan.record).rank]).toEqual([1, 1]);
  expect(() => planLink(hash.replace('rank=1', 'rank=9'))).toThrow(LinkError);
});
