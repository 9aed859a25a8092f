// The `pocket-arcade` command, run from an installed copy of the packed tarball.
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DIST } from './support/site';
import { expect, test } from './support/test';

test.describe.configure({ mode: 'default' });

const ROOT = join(DIST, '..');
let folder: string;
const command = () => join(folder, 'package/bin/pocket-arcade.js');
const run = (...options: string[]) =>
  spawnSync(process.execPath, [command(), ...options], { encoding: 'utf8' });

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'packed-'));
  // Without scripts, or packing would build dist/ again under the other tests.
  execSync(`npm pack --ignore-scripts --silent --pack-destination "${folder}"`, { cwd: ROOT });
  execSync(`tar xf ${readdirSync(folder)[0]}`, { cwd: folder });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test('it serves the app on loopback with the right cache headers, and names a busy port', async ({
  page,
  request,
}) => {
  const server = spawn(process.execPath, [command(), '--port', '0'], { cwd: tmpdir() });
  try {
    const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(
      String(await once(server.stdout, 'data')),
    )!;
    await page.goto(url);
    await expect(page.getByRole('link', { name: 'Play Pong' })).toBeVisible();
    const caching = async (path: string) =>
      (await request.get(url + path)).headers()['cache-control'];
    expect([await caching(''), await caching('sw.js')]).toEqual(['no-cache', 'no-cache']);
    expect(await caching(`assets/${readdirSync(join(DIST, 'assets'))[0]}`)).toContain('immutable');
    expect((await request.get(`${url}..%2Fpackage.json`)).status()).toBe(404);
    expect(run('--port', port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port} is busy`),
    });
  } finally {
    server.kill();
  }
});

test('it explains itself, and refuses what it does not understand', () => {
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--host') });
  for (const [options, words] of [
    [['--port', 'eighty'], '--port takes a number'],
    [['--host', ''], '--host takes an address'],
    [['--prot'], 'Usage'],
  ] as const) {
    expect(run(...options)).toMatchObject({ status: 1, stderr: expect.stringContaining(words) });
  }
});
