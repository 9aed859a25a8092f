// The linter holds the layers apart. This shows that it would notice.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';

const APP_LAYERS = ['ui', 'navigation', 'profile', 'platform', 'play', 'editor', 'screens'];
const PORTABLE = [
  'games/pong/rules',
  'games/pong/content',
  'games/pong/bot.ts',
  'engine/sim',
  'runtime',
];
const UNPORTABLE_CODE = [
  'Math.sin(1);',
  'Math.atan2(1, 2);',
  'Math.pow(2, 0.5);',
  'Math.hypot(1, 2);',
  'export const { cos } = Math;',
  'export const root = 2 ** 0.5;',
  'export let x = 2; x **= 0.5;',
  'Math.random();',
  'Date.now();',
  'performance.now();',
];

/** A case is a place in `src` and a line of code there. */
const importing = (place: string, ...paths: string[]) =>
  paths.map((path) => [place, `import '${path}';`]);
const inApp = (layer: string, others: string[]) =>
  importing(`app/${layer}`, ...others.map((other) => `../${other}/file`));

const FORBIDDEN = [
  ...importing('engine', '../storage/store', '../runtime/run', '../i18n', '../games'),
  ...importing('engine/render', '../../contract/game', '../../app/app'),
  ...importing('engine/sim', '../render/painter'),
  ...importing('i18n', '../engine/loop'),
  ...importing('storage', '../engine/loop', '../app/app', '../i18n'),
  ...importing('contract', '../runtime/run', '../games', '../app/app', '../storage/store'),
  ...importing('runtime', '../contract/view', '../engine/loop', '../storage/store', '../i18n'),
  ...importing('games/pong', '../breakout', '../index', '../../app/app', '../../runtime/run'),
  ...importing(
    'games/pong/view',
    '../..',
    '../../breakout/bot',
    '../../../storage/store',
    '../../../runtime/run',
    '../../../i18n',
    '../../../i18n/language',
  ),
  ...['games/pong/rules', 'games/pong/content'].flatMap((place) =>
    importing(
      place,
      '../text',
      '../view/court',
      '../../breakout/rules/state',
      '../../../contract/view',
      '../../../engine/render/painter',
    ),
  ),
  ...importing(
    'games/pong/bot.ts',
    './view/court',
    './text',
    '../breakout/bot',
    '../../engine/render/painter',
  ),
  ...importing('app', '../games/pong', '../games/pong/listing'),
  ...APP_LAYERS.flatMap((layer, index) => [
    ...inApp(layer, APP_LAYERS.slice(index + 1)),
    ...importing(`app/${layer}`, '../app', '../../games/pong', '../../games/pong/index'),
  ]),
  ...importing('app/screens/play', '../../menus', '../../../games/pong/index'),
  ...PORTABLE.flatMap((place) => UNPORTABLE_CODE.map((code) => [place, code])),
];

const ALLOWED = [
  ...importing('engine/render', '../sim/math'),
  ...importing('contract', '../engine/render/painter', '../i18n/translate'),
  ...importing('runtime', '../contract/rules', '../engine/sim/time'),
  ...importing('games/pong', '../../contract/game', '../../engine/render/painter', './view'),
  ...importing(
    'games/pong/view',
    '../rules/state',
    '../../../i18n/format',
    '../../../contract/view',
  ),
  ...importing(
    'games/pong/rules',
    '../content/twists',
    '../../../contract/rules',
    '../../../engine/sim/math',
  ),
  ...importing(
    'games/pong/bot.ts',
    './rules/state',
    '../../contract/offers',
    '../../engine/sim/math',
  ),
  ...importing('app', '../games', '../storage/store', './screens/home'),
  ...APP_LAYERS.flatMap((layer, index) => inApp(layer, APP_LAYERS.slice(0, index))),
  ...importing('app/screens/play', '../../play/plan', '../../../games'),
  ...PORTABLE.map((place) => [place, 'Math.round(Math.sqrt(2) * 2);']),
  ['games/pong/view', 'Math.sin(2 ** 0.5);'],
];

/** A bot has one fixed name, so each of its cases gets a game of its own. */
function fileOf(place: string, index: number) {
  const isFile = place.endsWith('.ts');
  return `src/${isFile ? place.replace('pong', `game${index}`) : `${place}/case-${index}.ts`}`;
}

function refusedOf(cases: string[][]) {
  const root = mkdtempSync(join(tmpdir(), 'imports-'));
  for (const file of ['.oxlintrc.json', 'build/lint-rules.js', 'package.json'])
    cpSync(file, join(root, file));
  for (const [index, [place, code]] of cases.entries()) {
    const path = join(root, fileOf(place, index));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
  }
  const linter = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [linter, '--format', 'json', 'src'], {
    cwd: root,
    encoding: 'utf8',
  });
  rmSync(root, { recursive: true });
  const refusedFiles = JSON.parse(stdout)
    .diagnostics.filter(({ code }) => /no-restricted|no-exponent/.test(code))
    .map(({ filename }) => filename);
  return cases.filter(([place], index) => refusedFiles.includes(fileOf(place, index)));
}

it('refuses each import and each native function that is forbidden, and no other', () => {
  const refused = refusedOf([...FORBIDDEN, ...ALLOWED]);
  expect(FORBIDDEN.filter((each) => !refused.includes(each))).toEqual([]);
  expect(ALLOWED.filter((each) => refused.includes(each))).toEqual([]);
});
