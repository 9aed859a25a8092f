// Whole histories of play on several devices and tabs, through the real store.
import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { pointsOf } from '../../src/app/profile/rank';
import { firstSuspendedRuns, measure, scoresOf, topScores } from '../../src/storage/career';
import { bestMedal, bestStreak, groupByDay, streak } from '../../src/storage/days';
import { asFinished } from '../../src/storage/records';
import { aRun, SUSPENDED } from '../support/records';
import { FakeDevice } from './fake-device';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it('keeps a campaign at 13,740 when a copy of it is ended at 40 on another device', async () => {
  const [phone, tablet] = [await new FakeDevice().loadTab(), await new FakeDevice().loadTab()];
  const early = aRun({ mode: 'campaign', score: 40, ...SUSPENDED });
  const stats = { stars1: 3, stars2: 2, stars3: 3, campaignLevel: 3 };
  const further = { ...early, score: 13_740, ticks: 30_000, stats };
  phone.save(early);
  await tablet.import(phone.export());
  phone.save(further);
  tablet.save({ ...asFinished(early), savedAt: 9000 });
  await phone.import(tablet.export());
  await tablet.import(phone.export());
  for (const store of [phone, tablet]) {
    const offered = [...firstSuspendedRuns(store.all('run')).values()];
    expect(offered).toMatchObject([{ score: 13_740, stats }]);
    expect(scoresOf(store.all('run'))).toMatchObject([{ score: 40 }]);
  }
  phone.save({ ...further, score: 14_000 });
  expect(scoresOf(phone.all('run'))).toMatchObject([{ score: 40 }]);
  phone.save(asFinished({ ...further, score: 15_000 }));
  expect(scoresOf(phone.all('run'))).toMatchObject([{ score: 15_000 }]);
});

const DAYS = ['2027-01-03', '2027-01-02', '2027-01-01'];
const STARS = ['stars0', 'stars1', 'stars2'];
const TABLES = [1, 2].flatMap((rulesVersion) =>
  [true, false].map((isSlow) => ({ rulesVersion, isSlow })),
);

const CAREER = {
  achievements: [{ stat: 'hits', over: 'best', goal: 4 }],
  goals: [3, 10].map((goal) => ({ stat: 'hits', over: 'total', goal })),
  campaign: { sets: [{ levels: STARS.map((starsStat) => ({ starsStat, name: String })) }] },
};

/** Every figure that a player would miss. None may ever fall. */
function figures(runs) {
  const best = ({ isSlow, rulesVersion }) =>
    topScores(runs, (each) => each.isSlow === isSlow && each.rulesVersion === rulesVersion)[0]
      ?.score ?? 0;
  return {
    streak: streak(runs, DAYS[0]),
    bestStreak: bestStreak(runs),
    rankPoints: pointsOf(CAREER, runs),
    hits: measure(runs, 'hits', 'total'),
    ...Object.fromEntries([
      ...[...groupByDay(runs)].map(([day, ofDay]) => [`medal on ${day}`, bestMedal(ofDay)]),
      ...STARS.map((stat) => [stat, measure(runs, stat, 'best')]),
      ...TABLES.map((table) => [JSON.stringify(table), best(table)]),
      ...runs.map((run) => [`score of ${run.id}`, run.score]),
    ]),
  };
}

function expectNothingLost(store, before) {
  const now = figures(store.all('run'));
  const lost = Object.entries(figures(before)).filter(([name, value]) => !(now[name] >= value));
  expect(lost).toEqual([]);
}

/** Saves as the app does: from the tab's own copy, which lacks what merging has added. */
function change(world, tab, edit) {
  if (!tab.run) return;
  const {
    endings: _endings,
    namedAt: _namedAt,
    ...run
  } = { ...edit(tab.run), savedAt: Date.now() };
  tab.store.save(run);
  world.saved.push(run);
  tab.run = run.suspended ? run : undefined;
}

const pick = (list, n) => list[n % list.length];

const ACTIONS = {
  start(world, tab, n) {
    tab.run = aRun({
      id: `r${world.saved.length}`,
      day: pick(DAYS, n),
      isLate: n % 5 === 0,
      score: 0,
      ticks: 0,
      ...SUSPENDED,
    });
    change(world, tab, (run) => run);
  },
  resume: (_, tab, n) =>
    (tab.run = pick(
      tab.store.all('run').filter((run) => run.suspended),
      n,
    )),
  play: (world, tab, n) =>
    change(world, tab, ({ score, ticks, stats, ...run }) => {
      const star = pick(STARS, n);
      const grown = { hits: (stats.hits ?? 0) + (n % 5), [star]: (stats[star] ?? 0) + 1 };
      return {
        ...run,
        score: score + (n % 4) * 10,
        // Not by score: under other rules, a lower score can be worth a better medal.
        medal: Math.min(3, (run.medal ?? 0) + Number(n % 3 === 0)),
        ticks: ticks + (n % 7),
        stats: { ...stats, ...grown },
      };
    }),
  end: (world, tab) => change(world, tab, asFinished),
  slow: (world, tab) => change(world, tab, (run) => ({ ...run, isSlow: true })),
  changeRules: (world, tab) => change(world, tab, (run) => ({ ...run, rulesVersion: 2 })),
  rename(_, { store }, n) {
    const run = pick(store.all('run'), n);
    if (!run) return;
    store.save({ ...run, name: `Name ${n}` });
    expect(store.get('run', run.id).name).toBe(`Name ${n}`);
  },
  export: (world, tab) => world.backups.push(structuredClone(tab.store.export())),
  async import(world, { store }, n) {
    const backup = pick(world.backups, n);
    await store.import(backup);
    expectNothingLost(store, backup);
    expect(await store.import(backup)).toBe(0);
  },
  catchUp: (_, tab) => tab.store.catchUp(),
  reload: async (_, tab) => (tab.store = await tab.device.loadTab()),
};

const step = fc.record({
  action: fc.constantFrom(
    ...Object.keys(ACTIONS),
    'play',
    'play',
    'play',
    'resume',
    'resume',
    'end',
  ),
  tabIndex: fc.nat(4),
  n: fc.nat(100),
  clockMs: fc.nat(20),
});

/** Three devices, two of them with two tabs, that all begin with one suspended run in play. */
async function createWorld() {
  const shared = aRun({ id: 'shared', score: 0, ticks: 0, ...SUSPENDED });
  const devices = [new FakeDevice(), new FakeDevice(), new FakeDevice()];
  const tabs = [];
  for (const device of [...devices, devices[0], devices[1]]) {
    device.disk.set('run/shared', shared);
    tabs.push({ device, store: await device.loadTab(), run: shared });
  }
  return { devices, tabs, saved: [shared], backups: [[]] };
}

it('loses nothing and counts nothing twice, in any history', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 60, size: 'max' }), async (steps) => {
      const world = await createWorld();
      for (const { action, tabIndex, n, clockMs } of steps) {
        // Clocks disagree, tie and go back.
        vi.setSystemTime(clockMs);
        const tab = world.tabs[tabIndex];
        const before = tab.store.all('run');
        await ACTIONS[action](world, tab, n);
        await tab.store.sync();
        expectNothingLost(tab.store, before);
      }

      const stores = await Promise.all(world.devices.map((device) => device.loadTab()));
      const backups = stores.map((store) => store.export());
      const results = [];
      for (const order of [backups, [...backups.toReversed(), ...world.backups]]) {
        const store = await new FakeDevice().loadTab();
        await store.import(order.flat());
        results.push(store.all('run').toSorted((a, b) => a.id.localeCompare(b.id)));
      }
      expect(results[1]).toEqual(results[0]);

      // Exactly the best of every copy ever saved, with each run counted once.
      const ids = [...new Set(world.saved.map(({ id }) => id))];
      const most = (id, of) => Math.max(...world.saved.filter((run) => run.id === id).map(of));
      const countedOnce = ids.map((id) => ({
        day: world.saved.find((run) => run.id === id).day,
        medal: most(id, (run) => run.medal ?? 0),
        stats: Object.fromEntries(
          ['hits', ...STARS].map((stat) => [stat, most(id, (run) => run.stats[stat] ?? 0)]),
        ),
      }));
      expect(figures(results[0])).toEqual({
        ...figures(world.saved),
        ...Object.fromEntries(ids.map((id) => [`score of ${id}`, most(id, (run) => run.score)])),
        rankPoints: pointsOf(CAREER, countedOnce),
        hits: ids.reduce((sum, id) => sum + most(id, (run) => run.stats.hits ?? 0), 0),
      });
      const entries = scoresOf(results[0]).map(
        (each) => `${each.run.id} ${each.isSlow} ${each.rulesVersion}`,
      );
      expect(new Set(entries).size).toBe(entries.length);
    }),
    { seed: 1, numRuns: 200 },
  );
}, 60_000);
