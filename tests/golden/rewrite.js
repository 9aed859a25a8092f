// `npm run golden [game]`: accepts how the games play now, after a change that was meant.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';

const vite = await createServer({
  configFile: false,
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const recorder = fileURLToPath(new URL('record.ts', import.meta.url));
const { GAME_IDS, recordGoldenRuns } = await vite.ssrLoadModule(recorder);
await vite.close();

const named = process.argv.slice(2);

for (const id of named.length > 0 ? named : GAME_IDS) {
  if (!GAME_IDS.includes(id)) throw new Error(`No game "${id}". There are: ${GAME_IDS.join(', ')}`);
  const runs = recordGoldenRuns(id);
  writeFileSync(new URL(`${id}.json`, import.meta.url), `${JSON.stringify(runs, null, 2)}\n`);
  console.log(`Wrote tests/golden/${id}.json`);
}
