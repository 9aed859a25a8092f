import * as v from 'valibot';
import { mergeAll } from './merge';
import { readRecord, type StoredRecord } from './records';

export const MAX_BACKUP_BYTES = 50 * 1024 * 1024;
/** Gzip can expand a thousandfold, so the file's size alone does not protect a phone's memory. */
export const MAX_UNPACKED_BYTES = 200 * 1024 * 1024;

const BEGIN = '-----BEGIN POCKET ARCADE BACKUP-----';
const END = '-----END POCKET ARCADE BACKUP-----';
/** 64 characters of base64. */
const BYTES_PER_LINE = 48;

export type BackupFault = 'tooLarge' | 'empty' | 'foreign' | 'cutShort' | 'damaged' | 'newer';

export class BackupError extends Error {
  constructor(readonly fault: BackupFault) {
    super(fault);
  }
}

export interface Backup {
  /** The records of every whole backup in the text, merged. */
  records: StoredRecord[];
  /** Backups beside them that are cut, damaged or from a newer version. */
  brokenCount: number;
}

/**
 * A backup is gzipped JSON in base64 between two marker lines. Only base64's own characters
 * count, so wrapping, indenting, quoting, line ends and byte-order marks change nothing. Nor does
 * `=20`, the trailing space of a mail that was saved raw.
 */
function keepBase64(text: string): string {
  return text.replace(/=20|[^A-Za-z0-9+/]/g, '');
}

/** Throws a `BackupError` rather than write a backup that `readBackup` would refuse. */
export async function writeBackup(records: readonly StoredRecord[]): Promise<string> {
  // One invalid record would make the whole backup unreadable.
  const valid = records.filter((record) => typeof readRecord(record) === 'object');
  const json = new Blob([JSON.stringify(valid)]);
  if (json.size > MAX_UNPACKED_BYTES) throw new BackupError('tooLarge');
  const packed = new Response(json.stream().pipeThrough(new CompressionStream('gzip')));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const lines: string[] = [];
  for (let start = 0; start < bytes.length; start += BYTES_PER_LINE) {
    const line = btoa(String.fromCharCode(...bytes.subarray(start, start + BYTES_PER_LINE)));
    lines.push(keepBase64(line));
  }
  const text = `${BEGIN}\n${lines.join('\n')}\n${END}\n`;
  if (text.length > MAX_BACKUP_BYTES) throw new BackupError('tooLarge');
  return text;
}

/** The base64 of each backup in the text, or `undefined` for one that lacks a marker. */
function findBodies(text: string): (string | undefined)[] {
  const sections = keepBase64(text).split(keepBase64(BEGIN));
  return sections.flatMap((section, index) => {
    const [body, ...afterEnds] = section.split(keepBase64(END));
    const withoutBeginning = afterEnds.map(() => undefined);
    if (index === 0) return withoutBeginning;
    // The section's first end marker, if it has one, is its own.
    return [afterEnds.length > 0 ? body : undefined, ...withoutBeginning.slice(1)];
  });
}

function decodeBase64(body: string): Blob {
  const binary = atob(body);
  return new Blob([new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index))]);
}

/** All of a backup's records, or why not. It spends from a budget that the whole text shares. */
async function unpack(
  body: string,
  budget: { bytesLeft: number },
): Promise<StoredRecord[] | BackupFault> {
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      budget.bytesLeft -= chunk.length;
      if (budget.bytesLeft < 0) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const json = decodeBase64(body).stream().pipeThrough(new DecompressionStream('gzip'));
    const values = await new Response(json.pipeThrough(limit)).json();
    const records = v.parse(v.array(v.unknown()), values).map(readRecord);
    const fault = records.find((record) => typeof record === 'string');
    return fault ?? records.filter((record) => typeof record === 'object');
  } catch {
    if (budget.bytesLeft < 0) throw new BackupError('tooLarge');
    // Gzip's own checksum catches any changed or missing character.
    return 'damaged';
  }
}

/** Reads every whole backup in a file. With none, it throws a `BackupError`. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MAX_BACKUP_BYTES) throw new BackupError('tooLarge');
  const text = await file.text();
  if (!text.trim()) throw new BackupError('empty');
  const budget = { bytesLeft: MAX_UNPACKED_BYTES };
  const whole: StoredRecord[][] = [];
  const faults: BackupFault[] = [];
  for (const body of findBodies(text)) {
    const result = body === undefined ? 'cutShort' : await unpack(body, budget);
    if (typeof result === 'string') faults.push(result);
    else whole.push(result);
  }
  if (whole.length === 0) throw new BackupError(faults.at(-1) ?? 'foreign');
  return { records: mergeAll(whole.flat()), brokenCount: faults.length };
}
