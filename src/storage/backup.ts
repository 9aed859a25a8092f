import * as v from 'valibot';
import { readRecord, type StoredRecord } from './records';

export const MAX_BACKUP_BYTES = 5 * 1024 * 1024;
/** Far more than a backup under the limit unpacks to, and far less than a phone's memory. */
const MAX_UNPACKED_BYTES = 100 * 1024 * 1024;

const BEGIN = '-----BEGIN POCKET ARCADE BACKUP-----';
const END = '-----END POCKET ARCADE BACKUP-----';

export type BackupFault = 'tooLarge' | 'empty' | 'foreign' | 'cutShort' | 'damaged' | 'newer';

export class BackupError extends Error {
  constructor(readonly fault: BackupFault) {
    super(fault);
  }
}

/**
 * A backup is gzipped JSON in base64 between two marker lines. Only base64's own characters
 * count, so wrapping, indenting, quoting, line ends and byte-order marks change nothing. Nor does
 * `=20`, the trailing space of a mail that was saved raw.
 */
function essence(text: string): string {
  return text.replace(/=20|[^A-Za-z0-9+/]/g, '');
}

export async function writeBackup(records: readonly StoredRecord[]): Promise<string> {
  const json = new Blob([JSON.stringify(records)]);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream('gzip')));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${BEGIN}\n${essence(base64).replace(/.{1,64}/g, '$&\n')}${END}\n`;
}

function cutOutBody(text: string): string {
  if (!text.trim()) throw new BackupError('empty');
  const letters = essence(text);
  const begin = letters.indexOf(essence(BEGIN));
  const end = letters.indexOf(essence(END), begin);
  if (begin < 0 && end < 0) throw new BackupError('foreign');
  if (begin < 0 || end < 0) throw new BackupError('cutShort');
  return letters.slice(begin + essence(BEGIN).length, end);
}

async function unpack(body: string): Promise<unknown[]> {
  let unpackedBytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      unpackedBytes += chunk.length;
      if (unpackedBytes > MAX_UNPACKED_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const packed = new Blob([Uint8Array.from(atob(body), (char) => char.charCodeAt(0))]);
    const json = packed.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit);
    return v.parse(v.array(v.unknown()), await new Response(json).json());
  } catch {
    // Gzip's own checksum catches any changed or missing character.
    throw new BackupError(unpackedBytes > MAX_UNPACKED_BYTES ? 'tooLarge' : 'damaged');
  }
}

/** Every record of a backup, all valid, or a `BackupError`. */
export async function readBackup(file: Blob): Promise<StoredRecord[]> {
  if (file.size > MAX_BACKUP_BYTES) throw new BackupError('tooLarge');
  const values = await unpack(cutOutBody(await file.text()));
  return values.map((value) => {
    const record = readRecord(value);
    if (typeof record === 'string') throw new BackupError(record);
    return record;
  });
}
