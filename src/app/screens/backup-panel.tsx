import { ClipboardPaste, Copy, Download, Trash, Upload } from 'lucide';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { BackupError, readBackup, writeBackup } from '../../storage/backup';
import { today } from '../daily';
import { copyText, downloadText } from '../platform/share';
import { store } from '../store';
import { TEXT } from '../text';
import { Confirm } from '../ui/dialog';
import { Icon } from '../ui/icon';
import { Panel } from '../ui/page';

const WORDS = TEXT.backup;

function exportAll(): Promise<string> {
  return writeBackup([...store.all('setting'), ...store.all('level'), ...store.all('run')]);
}

/** Returns what to tell the player. */
async function importBackup(file: Blob): Promise<string> {
  try {
    return WORDS.imported(store.absorb(await readBackup(file)));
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
    const backup = await exportAll();
    const isCopied = await copyText(backup);
    setText(isCopied ? undefined : backup);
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
