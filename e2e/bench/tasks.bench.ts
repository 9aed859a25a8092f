// What is not a frame, from the player's act to the next picture, with the CPU slowed 4×.
import { readFile } from 'node:fs/promises';
import { putRecords } from '../support/database';
import { DEVICES } from '../support/devices';
import {
  firstDrawMs,
  FRESH_SEED,
  inNewTab,
  interleaved,
  report,
  slowCpu,
  test,
  type Tab,
} from './measure';
import { bossWithMissiles, history } from './states';

const CASES = {
  empty: [DEVICES.phone, 0],
  // Enough to fill every list on the screen.
  '400 runs': [DEVICES.phone, 400],
  '20,000 runs': [DEVICES.phone, 20_000],
  'tablet, 2,000 runs': [DEVICES.tablet, 2000],
} as const;

/** Times an act in the page, until `isDone` holds and two more frames have begun. */
function timed({ page }: Tab, act: string, isDone = 'true'): Promise<number> {
  return page.evaluate(`(async () => {
    const press = (name) => [...document.querySelectorAll('button')].findLast((each) => (each.ariaLabel ?? each.textContent).trim() === name).click();
    const pickLanguage = (value) => Object.assign(document.querySelector('select'), { value }).dispatchEvent(new Event('change'));
    const says = (words) => document.body.textContent.includes(words);
    const startMs = performance.now();
    await (${act});
    do await new Promise((resolve) => setTimeout(resolve)); while (!(${isDone}));
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return performance.now() - startMs;
  })()`);
}

async function timeTasks(tab: Tab, url: string, records: object[]) {
  const { page } = tab;
  const open = async (hash: string, words: string) => {
    await page.waitForTimeout(500);
    return timed(tab, `location.hash = '${hash}'`, `says('${words}')`);
  };
  await page.goto(url);
  await page.getByText('Ready to play offline').waitFor();
  await putRecords(page, records);
  await page.goto('about:blank');
  await page.context().setOffline(true);
  await slowCpu(tab);
  await page.goto(url, { waitUntil: 'commit' });

  const times: Record<string, number> = {};
  await firstDrawMs(tab);
  await page.waitForTimeout(5000);
  times.scores = await open('#/scores', 'Lifetime');
  times.daily = await open('#/daily', 'Daily #');
  times.rank = await open('#/rank', 'Rank');
  times['game page'] = await open('#/breakout', 'Best scores');
  times.guide = await open('#/breakout/guide', 'How to play');
  times['own levels'] = await open('#/breakout/editor', 'Your levels');
  times.editor = await open('#/breakout/editor?level=level0', 'Try it');
  await page.getByRole('application').focus();
  await page.keyboard.press('ArrowRight');
  times['editor stroke'] = await timed(
    tab,
    `document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }))`,
  );
  times['new run'] = await open('#/breakout/campaign', 'Drag');
  times.resume = await open('#/asteroids/arcade', 'Resume');
  await timed(tab, `press('Resume')`);
  await page.waitForTimeout(5000);
  await timed(tab, `press('Pause')`, `says('End run')`);
  await timed(tab, `press('End run')`, `says('End this run?')`);
  times['save and result'] = await timed(tab, `press('End run')`, `says('Play again')`);
  await page.waitForTimeout(2000);
  times.replay = await timed(tab, `press('Watch replay')`, `says('Stop')`);
  times.home = await open('#/', 'challenges');
  times.settings = await open('#/settings', 'Backup');
  times.language = await timed(tab, `pickLanguage('de')`, `says('Einstellungen')`);
  await timed(tab, `pickLanguage('en')`, `says('Backup')`);

  const download = page.waitForEvent('download');
  await page.evaluate(
    () =>
      (URL.createObjectURL = new Proxy(Reflect.get(URL, 'createObjectURL'), {
        apply: (...call) => (window.isSaved = Reflect.apply(...call)),
      })),
  );
  times.export = await timed(tab, `press('Save file')`, 'window.isSaved');
  const backup = await readFile(await (await download).path(), 'utf8');
  await timed(tab, `press('Erase all data')`, `says('Erase everything?')`);
  await timed(tab, `press('Erase all data')`, `says('All data erased')`);
  await timed(tab, `press('Import text')`);
  await page.getByRole('textbox', { name: 'Backup text' }).evaluate((box, text) => {
    box.value = text;
    box.dispatchEvent(new Event('input'));
  }, backup);
  await page.waitForTimeout(1000);
  times.import = await timed(tab, `press('Import')`, `says('Imported')`);
  return times;
}

test('tasks', async ({ browser, site }) => {
  const suspended = bossWithMissiles(FRESH_SEED);
  const byCase = await interleaved(
    Object.keys(CASES),
    (name) => {
      const [device, runCount] = CASES[name];
      const records = [...history(runCount), suspended];
      return inNewTab(browser, (tab) => timeTasks(tab, `${site.url}arcade/`, records), {
        ...device,
        serviceWorkers: 'allow',
      });
    },
    3,
  );
  const columns = Object.entries(byCase);
  const byTask = Object.keys(columns[0][1]).map((task) => [
    task,
    {
      ...Object.fromEntries(columns.map(([name, times]) => [name, times[task]])),
      '20,000 ÷ empty': byCase['20,000 runs'][task] / byCase.empty[task],
    },
  ]);
  report('Milliseconds for what is not a frame, CPU slowed 4×', Object.fromEntries(byTask));
});
