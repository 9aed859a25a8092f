// Real WebKit and real Firefox behind one small interface. Playwright can launch neither.
import { spawn } from 'node:child_process';
import { readdirSync, existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import type { Point } from '../support/fingers';
import { listen } from '../support/site';
import { programPath } from '../support/programs';

export interface Driver {
  version: string;
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<ReturnType<typeof JSON.parse>>;
  tap(at: Point): Promise<unknown>;
  drag(from: Point, to: Point): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}

export async function firefox(): Promise<Driver> {
  const executablePath = programPath(['firefox-esr', 'firefox'], ['firefox-esr']);
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  const page = await browser.newPage();
  await page.setViewport({ width: 390, height: 844 });
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    tap: ({ x, y }) => page.touchscreen.tap(x, y),
    async drag(from, to) {
      const finger = await page.touchscreen.touchStart(from.x, from.y);
      await finger.move(to.x, to.y);
      await page.evaluate('new Promise((resolve) => setTimeout(resolve, 300))');
      await finger.end();
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

async function freePort() {
  const { url, stop } = await listen(createServer());
  stop();
  return new URL(url).port;
}

export async function webKit(): Promise<Driver> {
  const driverPath = programPath(
    ['WebKitWebDriver'],
    ['webkit2gtk-driver', 'xvfb', 'xauth', 'dbus'],
  );
  const binary = readdirSync('/usr/lib')
    .flatMap((folder) =>
      ['webkit2gtk-4.1', 'webkit2gtk-4.0', 'webkitgtk-6.0'].map(
        (name) => `/usr/lib/${folder}/${name}/MiniBrowser`,
      ),
    )
    .find(existsSync);
  const port = await freePort();
  const server = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x1024x24', 'dbus-run-session', driverPath, `--port=${port}`],
    { detached: true, stdio: 'ignore' },
  );

  async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      ...(body && { body: JSON.stringify(body) }),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  await expect(() => send('/status')).toPass({ timeout: 60_000 });
  const { sessionId, capabilities } = await send('/session', {
    capabilities: {
      alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } },
    },
  });
  const session = `/session/${sessionId}`;
  await send(`${session}/window/rect`, { width: 450, height: 900 });
  const moveTo = ({ x, y }: Point) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  // WebKitGTK delivers touch as one mouse.
  function press(at: Point, ...whileDown: object[]) {
    const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    const actions = [moveTo(at), down, ...whileDown, up];
    return send(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) =>
      send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    tap: (at) => press(at),
    drag: (from, to) => press(from, moveTo(to), { type: 'pause', duration: 300 }),
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`), 'base64'),
    close: () => send(session, undefined, 'DELETE').finally(() => process.kill(-server.pid!)),
  };
}
