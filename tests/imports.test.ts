// The linter holds the layers apart. This shows that it would notice.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';

const FORBIDDEN = [
  ['engine/render', "import '../../games/game';"],
  ['engine', "import '../storage/store';"],
  ['engine/sim', "import '../render/painter';"],
  ['storage', "import '../engine/format';"],
  ['storage', "import '../app/text';"],
  ['games/pong', "import '../breakout/index';"],
  ['games/pong', "import '../index';"],
  ['games/pong', "import '../../app/text';"],
  ['games/pong/view', "import '../../../storage/store';"],
  ['games/pong/rules', "import '../text';"],
  ['games/pong/rules', "import '../../../engine/render/painter';"],
  ['games/pong/rules', 'Math.random();'],
  ['games/pong/rules', 'Date.now();'],
  ['app/screens', "import '../../games/pong/index';"],
];
const ALLOWED = [
  ['games/pong', "import '../game';\nimport '../../engine/render/painter';"],
  ['games/pong/view', "import '../rules/state';\nimport '../../game-surface';"],
  ['games/pong/rules', "import '../../game-rules';\nimport '../../../engine/sim/math';"],
  ['app', "import '../games/index';\nimport '../storage/store';\nimport '../engine/loop';"],
];

it('refuses each import that the table forbids, and no other', () => {
  const root = mkdtempSync(join(tmpdir(), 'imports-'));
  cpSync('.oxlintrc.json', join(root, '.oxlintrc.json'));
  const files = [...FORBIDDEN, ...ALLOWED].map(([folder, code], index) => {
    const file = `src/${folder}/case-${index}.ts`;
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), code);
    return file;
  });
  const linter = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [linter, '--format', 'json'], {
    cwd: root,
    encoding: 'utf8',
  });
  rmSync(root, { recursive: true });
  const refused = JSON.parse(stdout).diagnostics.filter(({ code }) =>
    code.includes('no-restricted'),
  );
  expect(new Set(refused.map(({ filename }) => filename))).toEqual(
    new Set(files.slice(0, FORBIDDEN.length)),
  );
});
