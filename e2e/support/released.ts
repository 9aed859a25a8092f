// Version 1.0 as players have it, built from the repository's history.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const COMMIT = 'b319327';
const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const MODULES = join(ROOT, 'node_modules');
const FOLDER = join(MODULES, '.cache/released', COMMIT);

function buildInto(outDir: string) {
  // Not in the cache: Vite takes sources under node_modules for libraries, and compiles them differently.
  const source = mkdtempSync(join(tmpdir(), 'released-'));
  const archive = execFileSync('git', ['archive', COMMIT], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: source, input: archive });
  symlinkSync(MODULES, join(source, 'node_modules'), 'junction');
  execFileSync(process.execPath, [join(MODULES, 'vite/bin/vite.js'), 'build'], { cwd: source });
  cpSync(join(source, 'dist'), outDir, { recursive: true });
  rmSync(source, { recursive: true });
}

/** The folder of that build, which is made once. A clone without the commit has none. */
export function releasedBuild(): string | undefined {
  if (existsSync(FOLDER)) return FOLDER;
  if (spawnSync('git', ['cat-file', '-e', COMMIT], { cwd: ROOT }).status !== 0) return undefined;
  // Renamed last, so that an interrupted build is never taken for a whole one.
  buildInto(`${FOLDER}.partial`);
  renameSync(`${FOLDER}.partial`, FOLDER);
  return FOLDER;
}
