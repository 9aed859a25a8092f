// The golden runs as one script, for any engine that is not the test runner's.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const FOLDER = new URL('.', import.meta.url);

const RUNS = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.json'))
  .flatMap((file) => {
    const game = basename(file, '.json');
    const runs = JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'));
    return Object.keys(runs).map((name) => ({ game, name: `${game} ${name}`, ...runs[name] }));
  });

export const GOLDEN_RESULTS = Object.fromEntries(RUNS.map(({ name, result }) => [name, result]));

/** An expression that plays every golden run. Its value should equal `GOLDEN_RESULTS`. */
export async function bundleGoldenRuns() {
  if (RUNS.length === 0) throw new Error('There are no golden runs: npm run golden');
  const entry = fileURLToPath(new URL('play.ts', FOLDER));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'golden', formats: ['iife'] } },
  });
  const runs = JSON.stringify(RUNS.map(({ game, name, setup }) => ({ game, name, setup })));
  return `(() => {
    ${output[0].code}
    return Object.fromEntries(
      ${runs}.map(({ game, name, setup }) => [name, golden.playGoldenRun(game, setup)]),
    );
  })()`;
}
