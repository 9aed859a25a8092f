import { t } from '../../i18n';
import { BackupError, MAX_BACKUP_BYTES, readBackup, writeBackup } from '../../storage/backup';
import { store } from './store';

export function exportBackup(): Promise<string> {
  return writeBackup(store.export());
}

export function describeBackupError(error: unknown): string {
  if (!(error instanceof BackupError)) return t('backup.fault.unreadable');
  return t(`backup.fault.${error.fault}`, { megabytes: MAX_BACKUP_BYTES / 2 ** 20 });
}

/** Returns the sentences to tell the player, once what they say is true of storage. */
export async function importBackup(file: Blob): Promise<string[]> {
  let backup;
  try {
    backup = await readBackup(file);
  } catch (error) {
    return [describeBackupError(error), t('backup.nothingImported')];
  }
  const { records, brokenCount } = backup;
  const outcome = await store.import(records).then(
    (count) => t('backup.imported', { count }),
    () => t('backup.notStored'),
  );
  return brokenCount > 0 ? [outcome, t('backup.broken', { count: brokenCount })] : [outcome];
}
