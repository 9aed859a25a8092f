import { putRecords } from '../support/database';
import { Fingers } from '../support/fingers';
import { FRESH_SEED, inNewTab, percentile, report, slowCpu, test, type Tab } from './measure';
import { playUpTo, RICHEST } from './play';
import { bossWithMissiles, bossWithPerks, multiballWithBlasts } from './states';

const SCRIPT_EVENTS = new Set(['FunctionCall', 'RunMicrotasks']);
const TAKES = 6;
const TAKE_MS = 3000;

/** The page's script time from each frame's start to the next's: input, saves and timers included. */
function scriptMsByFrame(trace: Buffer) {
  const events = JSON.parse(String(trace)).traceEvents.toSorted(
    (a, b) => a.ts - b.ts || b.dur - a.dur,
  );
  const { pid, tid } = events.find(({ name }) => name === 'FireAnimationFrame');
  const frames: number[] = [];
  let countedUntil = 0;
  for (const event of events.filter((each) => each.pid === pid && each.tid === tid)) {
    if (event.name === 'FireAnimationFrame') frames.push(0);
    if (!SCRIPT_EVENTS.has(event.name) || frames.length === 0 || event.ts < countedUntil) continue;
    countedUntil = event.ts + event.dur;
    frames[frames.length - 1] += (event.tdur ?? 0) / 1000;
  }
  return frames;
}

async function traceFrames({ page }: Tab, during: () => Promise<unknown>) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await during();
  return scriptMsByFrame(await browser.stopTracing());
}

async function circleFinger({ cdp }: Tab) {
  const fingers = new Fingers(cdp);
  await fingers.down(1, { x: 300, y: 740 });
  for (const endMs = Date.now() + TAKE_MS; Date.now() < endMs;) {
    const angle = Date.now() / 300;
    await fingers.move(1, { x: 300 + 45 * Math.cos(angle), y: 740 + 45 * Math.sin(angle) });
  }
  await fingers.up(1);
}

async function traceMoment(tab: Tab, url: string, makeRun) {
  const { page } = tab;
  const frames: number[] = [];
  await page.goto(`${url}arcade/#/scores`);
  // The first take only warms the code up, as the play before such a moment would have.
  for (let take = 0; take <= TAKES; take++) {
    const savedAt = Date.now() + 1e6 * take;
    const run = { ...makeRun(FRESH_SEED + take), id: `take${take}`, savedAt };
    await putRecords(page, [run]);
    await page.evaluate(
      (key) => new BroadcastChannel('pocket-arcade').postMessage([key]),
      `run/${run.id}`,
    );
    await page.waitForTimeout(500);
    await page.evaluate((hash) => (location.hash = hash), `#/${run.game}/${run.mode}`);
    await page.getByRole('button', { name: 'Resume' }).tap();
    await page.locator('[data-phase=playing]').waitFor();
    const taken = await traceFrames(tab, () => circleFinger(tab));
    if (take > 0) frames.push(...taken);
    await page.evaluate(() => (location.hash = '#/scores'));
  }
  return frames;
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

test('heaviest moments', async ({ browser, site }) => {
  const kontra = await inNewTab(browser, async (tab) => {
    await tab.page.goto(`${site.url}kontra/?rocks=30`);
    await tab.page.waitForTimeout(TAKE_MS);
    return traceFrames(tab, () => tab.page.waitForTimeout(TAKE_MS * 3));
  });
  const summarise = (frames: number[]) => ({
    frames: frames.length,
    meanMs: mean(frames),
    p99Ms: percentile(frames, 0.99),
    "p99Ms ÷ kontra's mean": percentile(frames, 0.99) / mean(kontra),
  });
  const rows = { kontra: summarise(kontra) };
  for (const makeRun of [bossWithPerks, bossWithMissiles, multiballWithBlasts]) {
    const frames = await inNewTab(browser, (tab) => traceMoment(tab, site.url, makeRun));
    rows[makeRun.name] = summarise(frames);
  }
  report(`Script time a frame in the heaviest moments (seeds from ${FRESH_SEED})`, rows);
});

test('a change of world', async ({ browser, site }) => {
  const rows = {};
  for (const rate of [1, 4]) {
    const frames = await inNewTab(browser, async (tab) => {
      await playUpTo(tab, site.url, { ...RICHEST.evade, status: '0:48' }, FRESH_SEED);
      await slowCpu(tab, rate);
      return traceFrames(tab, () => tab.page.getByText('0:52 of').waitFor());
    });
    rows[`CPU slowed ${rate}×`] = { meanMs: mean(frames), worstMs: Math.max(...frames) };
  }
  report("Script time a frame as Evade's sky changes", rows);
});
