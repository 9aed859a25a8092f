import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BackupError, MAX_BACKUP_BYTES, readBackup, writeBackup } from '../../src/storage/backup';
import { aRun, aSetting, SUSPENDED } from '../support/records';

const RECORDS = [
  aRun({ name: '<b>Zoë</b> 🕹️' }),
  aRun({ id: 'b', ...SUSPENDED }),
  aSetting('theme', 'dark'),
];
const BACKUP = await writeBackup(RECORDS);

/** The records, or the name of the fault. */
const read = (content) =>
  readBackup(new Blob([content])).catch((error) => {
    if (error instanceof BackupError) return error.fault;
    throw error;
  });
const wrap = (bytes) =>
  BACKUP.replace(/\n[^]*\n(?=-)/, `\n${gzipSync(bytes).toString('base64')}\n`);

it.each(
  Object.entries({
    'as written': BACKUP,
    'with a byte-order mark': `\uFEFF${BACKUP}`,
    'with Windows line ends': BACKUP.replaceAll('\n', '\r\n'),
    'with old Mac line ends': BACKUP.replaceAll('\n', '\r'),
    'on one line': BACKUP.replaceAll('\n', ' '),
    'wrapped again at 20 columns': BACKUP.replace(/.{20}/g, '$&\n'),
    'with soft line breaks': BACKUP.replace(/.{30}/g, '$&=\r\n'),
    'with raw quoted-printable padding': BACKUP.replaceAll('\n', '=20\r\n'),
    'quoted and padded in a reply': `On Monday I wrote:\n${BACKUP.replace(/^/gm, '> >\u00A0 ')}\n-- \nSent from my phone`,
    'with its dashes made long': BACKUP.replaceAll('--', '—'),
    'pasted twice': BACKUP + BACKUP,
    'as UTF-16': Buffer.from(`\uFEFF${BACKUP}`, 'utf16le'),
  }),
)('reads a backup %s', async (_, content) => {
  expect(await read(content)).toEqual(RECORDS);
});

it.each([
  ['empty', ' \n'],
  ['foreign', '{"scores": []}'],
  ['foreign', Uint8Array.of(137, 80, 78, 71, 0, 255)],
  ['cutShort', BACKUP.slice(0, 200)],
  ['cutShort', BACKUP.slice(50)],
  ['damaged', BACKUP.split('\n').toSpliced(2, 1).join('\n')],
  ['damaged', wrap('{"not": "a list"}')],
  ['damaged', wrap(JSON.stringify([aRun(), aRun({ score: -1 })]))],
  ['newer', wrap(JSON.stringify([{ format: 2 }]))],
  ['tooLarge', BACKUP.padEnd(MAX_BACKUP_BYTES + 1)],
  ['tooLarge', wrap(Buffer.alloc(101 * 1024 * 1024, ' '))],
])('names the cause: %s (%#)', async (fault, content) => {
  expect(await read(content)).toBe(fault);
});

it('reads a mangled backup whole or not at all', async () => {
  const edit = fc.tuple(
    fc.nat(BACKUP.length),
    fc.nat(30),
    fc.string({ unit: 'binary-ascii', maxLength: 4 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
      const mangled = edits.reduce(
        (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
        BACKUP,
      );
      const result = await read(mangled);
      if (typeof result !== 'string') expect(result).toEqual(RECORDS);
    }),
    { numRuns: 500 },
  );
});
