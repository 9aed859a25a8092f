import { describe, expect, it } from 'vitest';
import { LinkError } from '../../../src/app/navigation/run-request';
import { challengeTo } from '../../support/challenges';
import { planLink, suspendedFrom, TODAY } from '../../support/plans';
import { aRun } from '../../support/records';

const YESTERDAY = '2027-03-13';

const toBeat = (score: number, changes = {}) => challengeTo(aRun({ score, ...changes }));
const withStars = (stats) => [aRun({ game: 'breakout', mode: 'campaign', stats })];

describe('a new run', () => {
  it('has a fresh seed, unless the link fixes one', () => {
    const [first, second] = [planLink('#/pong/ladder').record, planLink('#/pong/ladder').record];
    expect(first.seed).not.toBe(second.seed);
    expect(first.isSeedFixed).toBe(false);
    expect(planLink('#/pong/ladder?seed=0').record).toMatchObject({ seed: 0, isSeedFixed: true });
  });

  it("takes an option from the link, and otherwise the player's last pick", () => {
    const profile = { lastChoice: ({ choices }) => choices.at(-1).value };
    const { options } = planLink('#/pong/versus?points=7', profile).record;
    expect(options).toMatchObject({ points: '7', party: 'random' });
  });

  it('gives a challenge that is older than an option its initial value', () => {
    const profile = { lastChoice: () => 'expert' };
    expect(planLink(toBeat(50, { mode: 'match' }), profile).record.options.level).toBe('medium');
  });

  it("counts for today only on today's seed of a daily", () => {
    expect(planLink('#/pong/daily').record).toMatchObject({ seed: 20270314, day: TODAY });
    expect(planLink('#/pong/daily?seed=20270314').record.day).toBe(TODAY);
    expect(planLink('#/pong/daily?seed=20270313').record.day).toBeUndefined();
    expect(planLink('#/pong/ladder?seed=20270314').record.day).toBeUndefined();
  });

  it('is slow if the link or the player asks', () => {
    expect(planLink('#/pong/ladder').isSlow).toBe(false);
    expect(planLink('#/pong/ladder?slow').isSlow).toBe(true);
    expect(planLink('#/pong/ladder', { prefersSlow: true }).isSlow).toBe(true);
  });

  it('starts a campaign at the first level without a star', () => {
    const runs = withStars({ stars1: 1, stars2: 3 });
    expect(planLink('#/breakout/campaign', { runs }).record.options.level).toBe('3');
  });

  it.each([
    ['level=2', false],
    ['level=3', true],
    ['level=60', true],
    ['level=60&bot', false],
  ])('with one level cleared, at %s, is past the locks: %s', (query, isPastLocks) => {
    const runs = withStars({ stars1: 1 });
    expect(planLink(`#/breakout/campaign?${query}`, { runs }).isPastLocks).toBe(isPastLocks);
  });

  it('cannot be a shared level with no layout', () => {
    expect(() => planLink('#/breakout/custom')).toThrow(LinkError);
  });

  it('may teach only in a first run that is the same for nobody else', () => {
    const hashes = ['ladder', 'ladder?seed=7', 'ladder?bot', 'daily'];
    expect(hashes.filter((hash) => planLink(`#/pong/${hash}`).isFirstRun)).toEqual(['ladder']);
    expect(planLink('#/pong/ladder', { runs: [aRun()] }).isFirstRun).toBe(false);
  });

  it.each([{ mode: 'daily', day: '2027-01-01' }, { isSeedFixed: true }, { score: 0 }])(
    'still teaches after a run with %o',
    (changes) => expect(planLink('#/pong/ladder', { runs: [aRun(changes)] }).isFirstRun).toBe(true),
  );
});

describe('with a run suspended', () => {
  const conflicts = (suspended, hash: string) =>
    planLink(hash, { runs: [suspended] }).conflictsWithSave;

  it('a bare link resumes it, with its own seed, options, speed and challenge', () => {
    const run = suspendedFrom(
      toBeat(410, { mode: 'match', options: { level: 'hard' }, isSlow: true }),
    );
    const plan = planLink('#/pong/match', { runs: [run] });
    expect(plan).toMatchObject({
      conflictsWithSave: false,
      isSlow: true,
      savedState: { tick: 120 },
    });
    expect(plan.record).toMatchObject({
      id: run.id,
      seed: 7,
      options: { level: 'hard' },
      challenge: { score: 410 },
    });
  });

  it('another mode starts anew', () => {
    const runs = [suspendedFrom('#/pong/ladder')];
    expect(planLink('#/pong/match', { runs }).savedState).toBeUndefined();
  });

  it.each([
    ['seed=7&level=hard', false],
    ['level=hard', false],
    ['seed=8', true],
    ['level=easy', true],
    ['slow', true],
  ])('a link to ?%s conflicts with it: %s', (query, expected) => {
    const run = suspendedFrom('#/pong/match?seed=7&level=hard');
    expect(conflicts(run, `#/pong/match?${query}`)).toBe(expected);
  });

  it("a friend's challenge on today's daily is not silently my own daily", () => {
    const runs = [suspendedFrom('#/pong/daily')];
    expect(planLink(toBeat(130, { mode: 'daily', seed: 20270314 }), { runs })).toMatchObject({
      conflictsWithSave: true,
      request: { challenge: { score: 130 } },
    });
  });

  it('a challenge on the same seed conflicts unless it is to beat the same score', () => {
    const run = suspendedFrom(toBeat(410));
    expect([conflicts(run, toBeat(410)), conflicts(run, toBeat(1150))]).toEqual([false, true]);
  });

  it("yesterday's daily keeps its day, and is not taken for today's", () => {
    const run = suspendedFrom('#/pong/daily', { today: YESTERDAY });
    expect(planLink('#/pong/daily', { runs: [run] }).record.day).toBe(YESTERDAY);
    expect(conflicts(run, '#/pong/daily?today')).toBe(true);
    expect(conflicts(suspendedFrom('#/pong/daily'), '#/pong/daily?today')).toBe(false);
  });

  it.each(['bot', 'try=mine'])('?%s neither resumes it nor is stored', (query) => {
    const run = suspendedFrom('#/pong/ladder');
    const plan = planLink(`#/pong/ladder?${query}`, { runs: [run] });
    expect(plan).toMatchObject({ isStored: false, savedState: undefined, damagedRuns: [] });
    expect(plan.record.id).not.toBe(run.id);
  });

  it('the newest that opens is resumed, a damaged one is reported, and a newer one left alone', () => {
    const good = suspendedFrom('#/pong/ladder');
    const copy = (id: string, savedAt: number, changes = {}) => ({
      ...good,
      id,
      savedAt,
      suspended: { ...good.suspended, ...changes },
    });
    const damaged = copy('damaged', 3, { state: '{}' });
    const newer = copy('newer', 4, { version: 999 });
    const runs = [copy('older', 1), newer, copy('good', 2), damaged];
    expect(planLink('#/pong/ladder', { runs })).toMatchObject({
      record: { id: 'good' },
      damagedRuns: [damaged],
      hasNewerRun: true,
    });
    expect(planLink('#/pong/ladder', { runs: [newer] })).toMatchObject({
      savedState: undefined,
      damagedRuns: [],
      hasNewerRun: true,
    });
  });
});

it.each([
  ['from=1', 0, false],
  ['from=4', 2, true],
  ['from=4', 3, false],
  ['from=7', 5, true],
  ['from=7&bot', 0, false],
])(
  'a climb at %s with %i rungs won under any rules is past the locks: %s',
  (query, rungs, isPast) => {
    const runs = [aRun({ game: 'pong', mode: 'ladder', rulesVersion: 1, stats: { rungs } })];
    expect(planLink(`#/pong/ladder?${query}`, { runs }).isPastLocks).toBe(isPast);
  },
);

it('takes a seat’s name from the link, cleaned and cut, or else the last one typed', () => {
  const link = `#/pong/versus?blue=%E2%80%AE${'a'.repeat(40)}`;
  const { options } = planLink(link, { lastName: () => 'Bo' }).record;
  expect(options).toMatchObject({ blue: 'a'.repeat(24), amber: 'Bo' });
});
