import { putRecords } from '../support/database';
import { Fingers } from '../support/fingers';
import { FRESH_SEED, inNewTab, median, percentile, report, slowCpu, test } from './measure';
import { bossWithMissiles, multiballWithBlasts } from './states';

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

test('heaviest moments', async ({ browser, site }) => {
  const rows = {};
  const cases = [multiballWithBlasts, bossWithMissiles].flatMap((makeRun) =>
    [4, 1].map((rate) => ({ makeRun, rate })),
  );
  for (const { makeRun, rate } of cases) {
    const frames = await inNewTab(browser, async (tab) => {
      const { page } = tab;
      const fingers = new Fingers(tab.cdp);
      const taken: number[] = [];
      await page.goto(`${site.url}arcade/#/scores`);
      // The first take only warms the code up, as the play before such a moment would have.
      for (let take = 0; take <= TAKES; take++) {
        const run = {
          ...makeRun(FRESH_SEED + take),
          id: `take${take}`,
          savedAt: Date.now() + 1e6 * take,
        };
        await putRecords(page, [run]);
        await page.evaluate(() => dispatchEvent(new Event('focus')));
        await page.waitForTimeout(500);
        await page.evaluate((hash) => (location.hash = hash), `#/${run.game}/${run.mode}`);
        await page.getByRole('button', { name: 'Resume' }).tap();
        await page.locator('[data-phase=playing]').waitFor();
        await slowCpu(tab, rate);
        await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
        await fingers.down(1, { x: 300, y: 740 });
        for (const endMs = Date.now() + TAKE_MS; Date.now() < endMs;) {
          await fingers.move(1, {
            x: 300 + 45 * Math.cos(Date.now() / 300),
            y: 740 + 45 * Math.sin(Date.now() / 300),
          });
        }
        await fingers.up(1);
        const takeFrames = scriptMsByFrame(await browser.stopTracing());
        if (take > 0) taken.push(...takeFrames);
        await slowCpu(tab, 1);
        await page.evaluate(() => (location.hash = '#/scores'));
      }
      return taken;
    });
    rows[`${makeRun.name}, CPU slowed ${rate}×`] = {
      frames: frames.length,
      medianMs: median(frames),
      p99Ms: percentile(frames, 0.99),
    };
  }
  report(`Script time a frame in the heaviest moments (seeds from ${FRESH_SEED})`, rows);
});
