// One server for our build, the peers and the scenes, so that all load in the same way.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { releasedBuild } from '../support/released';
import { DIST, listen } from '../support/site';

/** LittleJS 1.18.4 is the last version to ship its Breakout. */
const PEERS = 'kontra@10.0.2 phaser@4.3.0 littlejsengine@1.18.4';
const CACHE = resolve('node_modules/.cache/bench');
const SITE = join(CACHE, 'site');
const peer = (path: string) => join(CACHE, 'node_modules', path);
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

async function buildScene(name: string) {
  const outDir = join(SITE, name);
  await build({
    configFile: false,
    logLevel: 'error',
    base: './',
    publicDir: false,
    resolve: {
      alias: { kontra: peer('kontra/kontra.mjs'), phaser: peer('phaser/dist/phaser.esm.js') },
    },
    build: {
      outDir,
      rolldownOptions: {
        input: `e2e/bench/scenes/${name}.js`,
        output: { entryFileNames: 'scene.js', assetFileNames: 'scene[extname]' },
      },
    },
  });
  writeFileSync(
    join(outDir, 'index.html'),
    `<!doctype html><meta name="viewport" content="width=device-width"><link rel="stylesheet" href="scene.css">
     <body style="margin:0; background:#0a0c16"><canvas style="display:block; width:100vw; height:100vh"></canvas>
     <script type="module" src="scene.js"></script>`,
  );
}

export async function serveContestants() {
  mkdirSync(CACHE, { recursive: true });
  execSync(`npm install --prefix . --ignore-scripts --no-audit --no-fund ${PEERS}`, { cwd: CACHE });
  rmSync(SITE, { recursive: true, force: true });
  cpSync(DIST, join(SITE, 'arcade'), { recursive: true });
  const released = releasedBuild();
  if (released) cpSync(released, join(SITE, 'released'), { recursive: true });
  cpSync(peer('littlejsengine/examples/breakout'), join(SITE, 'littlejs/examples/breakout'), {
    recursive: true,
  });
  cpSync(
    peer('littlejsengine/dist/littlejs.esm.min.js'),
    join(SITE, 'littlejs/dist/littlejs.esm.js'),
  );
  for (const name of ['ours', 'kontra', 'phaser']) await buildScene(name);

  const packed = new Map<string, Buffer>();
  /** Gzipped bytes by path, of all that has been asked for. Clear it to start a count. */
  const sent = new Map<string, number>();
  const server = createServer((request, response) => {
    const path = new URL(request.url!, 'http://host').pathname.replace(/\/$/, '/index.html');
    const file = join(SITE, path);
    if (!existsSync(file)) return response.writeHead(404).end();
    if (!packed.has(path)) packed.set(path, gzipSync(readFileSync(file)));
    sent.set(path, packed.get(path)!.length);
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response
      .writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip' })
      .end(packed.get(path));
  });
  return { ...(await listen(server)), sent, hasReleased: Boolean(released) };
}
