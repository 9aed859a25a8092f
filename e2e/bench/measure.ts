import {
  expect,
  test as base,
  type Browser,
  type BrowserContextOptions,
  type CDPSession,
  type Page,
} from '@playwright/test';
import { serveContestants } from './site';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);

export const test = base.extend<object, { site: Awaited<ReturnType<typeof serveContestants>> }>({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
    async ({}, use) => {
      const site = await serveContestants();
      await use(site);
      site.stop();
    },
    { scope: 'worker', timeout: 300_000 },
  ],
});

export interface Tab {
  page: Page;
  cdp: CDPSession;
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const median = (values: number[]) => percentile(values, 0.5);

/** Runs in the page: notes the first draw on a visible canvas and home's first frame, and counts frames that were asked for. */
function installProbes() {
  const drawCalls = [
    [CanvasRenderingContext2D, ['fill', 'stroke', 'fillRect', 'fillText', 'drawImage']],
    [WebGL2RenderingContext, ['drawArrays', 'drawArraysInstanced']],
  ];
  const undo = [];
  for (const [{ prototype }, names] of drawCalls) {
    for (const name of names) {
      const draw = prototype[name];
      undo.push(() => (prototype[name] = draw));
      prototype[name] = function (...parameters) {
        if (this.canvas.isConnected) {
          window.firstDrawMs = performance.now();
          for (const restore of undo) restore();
        }
        return draw.apply(this, parameters);
      };
    }
  }
  const request = requestAnimationFrame.bind(window);
  const watcher = new MutationObserver(() => {
    if (!document.querySelector('.game-card .button')) return;
    watcher.disconnect();
    // A message posted from a frame's callback arrives once that frame has been painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (window.playButtonsMs = performance.now());
    request(() => port2.postMessage(0));
  });
  if (!location.hash) watcher.observe(document, { childList: true, subtree: true });
  window.frameCount = 0;
  window.requestAnimationFrame = (callback) => (window.frameCount++, request(callback));
}

/** Does some work in a tab of a new profile. */
export async function inNewTab<Result>(
  browser: Browser,
  work: (tab: Tab) => Promise<Result>,
  options: BrowserContextOptions = {},
) {
  const context = await browser.newContext({ serviceWorkers: 'block', ...options });
  const page = await context.newPage();
  await page.addInitScript(installProbes);
  const cdp = await context.newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  try {
    return await work({ page, cdp });
  } finally {
    await context.close();
  }
}

/** Not `waitForFunction`: it would compile Playwright's own large script in the start that is being timed. */
async function readProbe({ cdp }: Tab, name: string): Promise<number> {
  const read = async () =>
    (await cdp.send('Runtime.evaluate', { expression: `window.${name}` })).result.value;
  await expect.poll(read, { intervals: [200], timeout: 30_000 }).toBeDefined();
  return read();
}

export const firstDrawMs = (tab: Tab) => readProbe(tab, 'firstDrawMs');
export const playButtonsMs = (tab: Tab) => readProbe(tab, 'playButtonsMs');

export const slowCpu = ({ cdp }: Tab, rate = 4) =>
  cdp.send('Emulation.setCPUThrottlingRate', { rate });

export async function metrics({ cdp }: Tab): Promise<Record<string, number>> {
  return Object.fromEntries(
    (await cdp.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]),
  );
}

/** The page's script time and every process's CPU time, over some seconds. */
export async function costOver(tab: Tab, seconds: number) {
  const system = await tab.page.context().browser()!.newBrowserCDPSession();
  const read = async () => ({
    frames: await tab.page.evaluate(() => window.frameCount),
    script: (await metrics(tab)).ScriptDuration,
    cpu: (await system.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    ),
  });
  const before = await read();
  await tab.page.waitForTimeout(seconds * 1000);
  const after = await read();
  await system.detach();
  const frames = after.frames - before.frames;
  return {
    frames,
    scriptMs: ((after.script - before.script) * 1000) / frames,
    cpuMs: ((after.cpu - before.cpu) * 1000) / frames,
    cpuMsPerSecond: ((after.cpu - before.cpu) * 1000) / seconds,
  };
}

/** Takes every contestant in turn, round after round, and gives the median of each figure. */
export async function interleaved<Figures extends Record<string, number>>(
  names: string[],
  measure: (name: string, round: number) => Promise<Figures>,
  rounds = ROUNDS,
) {
  const samples = new Map(names.map((name) => [name, [] as Figures[]]));
  for (let round = 0; round < Math.min(rounds, ROUNDS); round++) {
    for (const name of names) samples.get(name)!.push(await measure(name, round));
  }
  const medians = (list: Figures[]) =>
    Object.fromEntries(
      Object.keys(list[0]).map((key) => [key, median(list.map((each) => each[key]))]),
    );
  return Object.fromEntries([...samples].map(([name, list]) => [name, medians(list) as Figures]));
}

export function report(title: string, rows: Record<string, Record<string, number | string>>) {
  const round = ([key, value]) => [
    key,
    typeof value === 'number' ? Number(value.toPrecision(3)) : value,
  ];
  console.log(`\n${title}`);
  console.table(
    Object.fromEntries(
      Object.entries(rows).map(([name, row]) => [
        name,
        Object.fromEntries(Object.entries(row).map(round)),
      ]),
    ),
  );
}

/** Adds to each row its ratio to one row, for the figures named. */
export function withRatios(
  rows: Record<string, Record<string, number>>,
  to: string,
  ...keys: string[]
) {
  const ratios = (row) =>
    Object.fromEntries(keys.map((key) => [`${key} ÷ ${to}`, row[key] / rows[to][key]]));
  return Object.fromEntries(
    Object.entries(rows).map(([name, row]) => [name, { ...row, ...ratios(row) }]),
  );
}

/** New on every run, so that nothing can be tuned to them. */
export const FRESH_SEED = Number(process.env.BENCH_SEED ?? Date.now() % 1e6);
