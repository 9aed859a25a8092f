import { describe, expect, it } from 'vitest';
import { requestHash } from '../../../src/app/navigation/run-request';
import { playAgainRequest, relaxedRequest } from '../../../src/app/play/play-again';
import { DIFFICULTY_OPTION } from '../../../src/contract/builders';
import { secondsToTicks } from '../../../src/engine/sim/time';
import { asFinished } from '../../../src/storage/records';
import links from '../../fixtures/format-1/links.json';
import { challengeTo } from '../../support/challenges';
import { planLink, suspendedFrom } from '../../support/plans';
import { aRun } from '../../support/records';

const TOMORROW = '2027-03-15';

/** Finishes a planned run with some stats, and plans what Play again opens. */
function playAgain(plan, { stats = {}, runs = [], ...profile } = {}) {
  const run = { ...asFinished(plan.record), stats };
  const hash = requestHash(run.game, run.mode, playAgainRequest(plan, run));
  return planLink(hash, { runs: [...runs, run], ...profile });
}

/** The plan of a run that was begun by a link, suspended, and opened again by Continue. */
function continued(hash: string, runs = []) {
  return planLink(hash.split('?')[0], { runs: [...runs, suspendedFrom(hash, { runs })] });
}

it('draws a new seed, and keeps the options', () => {
  const plan = planLink('#/pong/match?level=hard');
  const { record } = playAgain(plan);
  expect(record.seed).not.toBe(plan.record.seed);
  expect(record.options.level).toBe('hard');
});

it('keeps a seed that a link fixed, even after Continue', () => {
  expect(playAgain(continued('#/pong/ladder?seed=7')).record.seed).toBe(7);
});

it('keeps a challenge and its speed, even after Continue', () => {
  const hash = challengeTo(aRun({ score: 410, isSlow: true }));
  expect(playAgain(continued(hash)).record).toMatchObject({
    seed: 7,
    isSlow: true,
    challenge: { score: 410 },
  });
});

it("keeps a link's slow speed, even after Continue", () => {
  expect(playAgain(continued('#/pong/ladder?slow')).isSlow).toBe(true);
});

it.each([
  ['a plain run', '#/pong/ladder'],
  ['a full-speed challenge', challengeTo(aRun())],
])('plays %s at full speed once the player has turned slow speed off', (_, hash) => {
  expect(playAgain(planLink(hash, { prefersSlow: true })).isSlow).toBe(false);
});

it("is the new day's daily after midnight", () => {
  for (const hash of ['#/pong/daily', '#/pong/daily?seed=20270314']) {
    const { record } = playAgain(planLink(hash), { today: TOMORROW });
    expect(record).toMatchObject({ seed: 20270315, day: TOMORROW });
  }
});

it("stays a friend's challenge on a daily after midnight, and counts for no day", () => {
  const plan = planLink(challengeTo(aRun({ mode: 'daily', seed: 20270314 })));
  const { record } = playAgain(plan, { today: TOMORROW });
  expect(record).toMatchObject({ seed: 20270314, challenge: { score: 100 } });
  expect(record.day).toBeUndefined();
});

it('replays level 1 after Continue, though later levels are open', () => {
  const runs = [aRun({ game: 'breakout', mode: 'campaign', stats: { stars1: 3, stars2: 3 } })];
  const plan = continued('#/breakout/campaign?level=1', runs);
  expect(playAgain(plan, { runs }).record.options.level).toBe('1');
});

it.each([
  ['level=1', '3'],
  ['level=1&seed=7', '1'],
  ['level=1&bot', '1'],
])('after two levels cleared from ?%s, starts at level %s', (query, level) => {
  const stats = { stars1: 1, stars2: 2 };
  const plan = planLink(`#/breakout/campaign?${query}`);
  expect(playAgain(plan, { stats }).record.options.level).toBe(level);
});

it("keeps a try from the editor a try, with its level's name", () => {
  const plan = planLink(`${links.level}&try=mine&name=Rain`);
  expect(playAgain(plan)).toMatchObject({
    isStored: false,
    request: { triedLevelId: 'mine' },
    record: { levelName: 'Rain', options: plan.record.options },
  });
});

describe('Relaxed', () => {
  const ladder = planLink('#/pong/ladder');
  const plan = { ...ladder, mode: { ...ladder.mode, options: [DIFFICULTY_OPTION] } };
  const loss = (savedAt: number, changes = {}) =>
    aRun({ savedAt, ticks: 1, isLost: true, options: { difficulty: 'normal' }, ...changes });
  const offerAfter = (...runs) => relaxedRequest(plan, runs.at(-1), runs);
  const long = { ticks: secondsToTicks(plan.game.listing.quickLossSeconds) };

  it('is offered after two quick losses in a row', () => {
    expect(offerAfter(loss(1, long), loss(2), loss(3)).options).toEqual({ difficulty: 'relaxed' });
  });

  it.each([
    ['one', [loss(1)]],
    ['two with a long run between', [loss(1), loss(2, long), loss(3)]],
    ['one, and a run that was ended or won', [loss(1, { isLost: undefined }), loss(2)]],
    ['one on Relaxed', [loss(1), loss(2, { options: { difficulty: 'relaxed' } })]],
    ['a challenge', [loss(1), loss(2, { challenge: { score: 9, rulesVersion: 1 } })]],
  ])('is not offered after %s', (_, runs) => {
    expect(offerAfter(...runs)).toBeUndefined();
  });
});
