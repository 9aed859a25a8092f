// The engines of Safari and Firefox, as shells: a daily or a challenge must be the same run there.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { bundleGoldenRuns, GOLDEN_RESULTS } from '../../tests/golden/bundle';
import { programPath } from '../support/programs';

const ENGINES = [
  { name: 'JavaScriptCore', program: 'jsc', debianPackage: 'libjavascriptcoregtk-4.0-bin' },
  { name: 'SpiderMonkey', program: 'js102', debianPackage: 'libmozjs-102-dev' },
];

/** Debian's SpiderMonkey is older than any Firefox that the app supports, and lacks ES2023's lists. */
const NEWER_ARRAY_METHODS = `for (const [name, value] of Object.entries({
  findLast(test) { return this[this.findLastIndex(test)]; },
  findLastIndex(test) {
    let index = this.length - 1;
    while (index >= 0 && !test(this[index], index, this)) index--;
    return index;
  },
  toReversed() { return [...this].reverse(); },
  toSorted(compare) { return [...this].sort(compare); },
})) if (!Array.prototype[name]) Object.defineProperty(Array.prototype, name, { value });`;

for (const { name, program, debianPackage } of ENGINES) {
  test(`${name} plays the golden runs as Node does, bit for bit`, async () => {
    const script = test.info().outputPath('golden.js');
    const results = await bundleGoldenRuns();
    writeFileSync(script, `${NEWER_ARRAY_METHODS}\nprint(JSON.stringify(${results}));`);
    const shell = programPath([program], [debianPackage]);
    const printed = execFileSync(shell, [script], { encoding: 'utf8' });
    expect(JSON.parse(printed)).toEqual(GOLDEN_RESULTS);
  });
}
