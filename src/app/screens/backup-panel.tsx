import { ClipboardPaste, Copy, Download, Trash, Upload } from 'lucide';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { BackupError, readBackup, writeBackup } from '../../storage/backup';
import { suspendedRun } from '../../storage/career';
import type { RunRecord, StoredRecord } from '../../storage/records';
import { today } from '../daily';
import { copyWhenReady, downloadText } from '../platform/share';
import { store } from '../store';
import { TEXT } from '../text';
import { Confirm } from '../ui/dialog';
import { Icon } from '../ui/icon';
import { Panel } from '../ui/page';

const WORDS = TEXT.backup;

function exportAll(): Promise<string> {
  return writeBackup([...store.all('setting'), ...store.all('level'), ...store.all('run')]);
}

/** A backup's unfinished run waits behind this device's own of the same mode; it never replaces it. */
function absorbBehindOwnRuns(records: StoredRecord[]): number {
  const offeredFirst = ({ game, mode }: RunRecord): RunRecord | undefined =>
    suspendedRun(
      store.all('run').filter((run) => run.game === game),
      mode,
    );
  const own = store.all('run').filter((run) => run.suspended && offeredFirst(run) === run);
  const news = store.absorb(records);
  for (const { id } of own) {
    const run = store.get('run', id);
    const first = run?.suspended && offeredFirst(run);
    if (run && first && first !== run) store.save({ ...run, savedAt: first.savedAt + 1 });
  }
  return news;
}

/** Returns what to tell the player. */
async function importBackup(file: Blob): Promise<string> {
  try {
    return WORDS.imported(absorbBehindOwnRuns(await readBackup(file)));
  } catch (error) {
    const cause = error instanceof BackupError ? WORDS.faults[error.fault] : WORDS.unreadable;
    return `${cause} ${WORDS.nothingImported}`;
  }
}

export function BackupPanel(): VNode {
  const [message, setMessage] = useState('');
  /** What the text box holds; with nothing, it is closed. */
  const [text, setText] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const exported = (words: string): void => setMessage(store.hasLoaded ? words : WORDS.notLoaded);

  async function saveFile(): Promise<void> {
    downloadText(await exportAll(), `pocket-arcade-${today()}.txt`);
    exported('');
  }

  async function copyAsText(): Promise<void> {
    const backup = exportAll();
    const isCopied = await copyWhenReady(backup);
    setText(isCopied ? undefined : await backup);
    exported(isCopied ? WORDS.copied : WORDS.copyByHand);
  }

  async function openFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) setMessage(await importBackup(file));
    // Or picking the same file again would be no change.
    input.value = '';
  }

  function erase(): void {
    setAsking(false);
    store.erase().then(
      () => setMessage(WORDS.erased),
      () => setMessage(WORDS.notErased),
    );
  }

  return (
    <Panel title={WORDS.title}>
      <small>{WORDS.detail}</small>
      <div class="actions pairs">
        <button class="button" onClick={saveFile}>
          <Icon of={Download} /> {WORDS.saveFile}
        </button>
        <button class="button" onClick={() => picker.current?.click()}>
          <Icon of={Upload} /> {WORDS.openFile}
        </button>
        <button class="button" onClick={copyAsText}>
          <Icon of={Copy} /> {WORDS.copyText}
        </button>
        <button class="button" onClick={() => setText('')}>
          <Icon of={ClipboardPaste} /> {WORDS.pasteText}
        </button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => openFile(event.currentTarget)} />
      <p class="message" role="status">
        {message}
      </p>
      {text !== undefined && (
        <>
          <textarea
            rows={4}
            aria-label={WORDS.field}
            placeholder={WORDS.field}
            spellcheck={false}
            onFocus={(event) => event.currentTarget.select()}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button
            class="button primary"
            onClick={async () => setMessage(await importBackup(new Blob([text])))}
          >
            {WORDS.import}
          </button>
        </>
      )}
      <button class="button danger" onClick={() => setAsking(true)}>
        <Icon of={Trash} /> {WORDS.erase}
      </button>
      {isAsking && (
        <Confirm
          title={WORDS.eraseTitle}
          detail={WORDS.eraseDetail}
          action={WORDS.erase}
          onDismiss={() => setAsking(false)}
          onConfirm={erase}
        />
      )}
    </Panel>
  );
}
