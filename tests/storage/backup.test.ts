import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  BackupError,
  MAX_BACKUP_BYTES,
  MAX_UNPACKED_BYTES,
  readBackup,
  writeBackup,
} from '../../src/storage/backup';
import { FORMAT } from '../../src/storage/records';
import { aRun, aSetting, SUSPENDED } from '../support/records';

const RECORDS = [
  aRun({ name: '<b>Zoë</b> 🕹️' }),
  aRun({ id: 'b', ...SUSPENDED }),
  aSetting('theme', 'dark'),
];
const BACKUP = await writeBackup(RECORDS);

/** What was read, or the name of the fault. */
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
  expect(await read(content)).toEqual({ records: RECORDS, brokenCount: 0 });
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
  ['newer', wrap(JSON.stringify([{ format: FORMAT + 1 }]))],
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
      if (typeof result !== 'string') expect(result.records).toEqual(RECORDS);
    }),
    { numRuns: 300, seed: 1 },
  );
});

it('merges every backup in one note', async () => {
  const further = aRun({ id: 'b', score: 900 });
  const second = await writeBackup([further, aRun({ id: 'c' })]);
  expect(await read(`Tablet:\n${second}\nPhone:\n${BACKUP}`)).toEqual({
    records: [further, aRun({ id: 'c' }), RECORDS[0], RECORDS[2]],
    brokenCount: 0,
  });
});

it.each(
  Object.entries({
    'without its end': BACKUP.slice(0, 200),
    'without its beginning': BACKUP.slice(50),
    'missing a line': BACKUP.split('\n').toSpliced(2, 1).join('\n'),
    'from a newer version': wrap(JSON.stringify([{ format: FORMAT + 1 }])),
  }),
)('reads a whole backup above or below one %s, and counts that one', async (_, broken) => {
  const expected = { records: RECORDS, brokenCount: 1 };
  expect(await read(`${broken}\n${BACKUP}`)).toEqual(expected);
  expect(await read(`${BACKUP}\n${broken}`)).toEqual(expected);
});

it('leaves out an invalid record, which would make the whole backup unreadable', async () => {
  const backup = await writeBackup([aRun({ id: 'bad', score: NaN }), ...RECORDS]);
  expect((await read(backup)).records).toEqual(RECORDS);
});

it('refuses a file past the limit without reading it', async () => {
  const file = { size: MAX_BACKUP_BYTES + 1, text: () => expect.unreachable() };
  await expect(readBackup(file)).rejects.toMatchObject({ fault: 'tooLarge' });
});

it('refuses a small file that unpacks past the limit', async () => {
  expect(await read(wrap(Buffer.alloc(MAX_UNPACKED_BYTES + 1, ' ')))).toBe('tooLarge');
}, 60_000);

it('refuses to write what it would refuse to read', async () => {
  const huge = aSetting('huge', ' '.repeat(MAX_UNPACKED_BYTES));
  await expect(writeBackup([huge])).rejects.toMatchObject({ fault: 'tooLarge' });
}, 60_000);

it('reads back a backup larger than 100,000 runs make', async () => {
  const noise = createHash('shake256', { outputLength: 6_000_000 }).digest('base64');
  const backup = await writeBackup([aSetting('noise', noise)]);
  expect(backup.length).toBeGreaterThan(8_000_000);
  expect((await read(backup)).records[0].value === noise).toBe(true);
}, 60_000);
