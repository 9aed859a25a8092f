import { ClipboardPaste, Copy, Download, Trash, Upload } from 'lucide';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../i18n';
import { AUTOMATIC, pickLanguage } from '../platform/language';
import { optional } from '../platform/optional';
import { copyWhenReady, saveTextFile } from '../platform/share';
import { describeBackupError, exportBackup, importBackup } from '../profile/backup';
import { today } from '../profile/daily';
import { store } from '../profile/store';
import { Confirm } from '../ui/dialog';
import { Icon } from '../ui/icon';
import { Panel } from '../ui/page';

export function BackupPanel(): VNode {
  const [messages, setMessages] = useState<string[]>([]);
  /** What the text box holds; with nothing, it is closed. */
  const [text, setText] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  const picker = useRef<HTMLInputElement>(null);

  /** `deliver` hands the backup to the player, and returns what to say about that. */
  async function runExport(deliver: (backup: Promise<string>) => Promise<string[]>): Promise<void> {
    const caveats = store.hasLoaded ? [] : [t('backup.notLoaded')];
    try {
      setMessages([...(await deliver(exportBackup())), ...caveats]);
    } catch (error) {
      setMessages([describeBackupError(error)]);
    }
  }

  async function saveFile(backup: Promise<string>): Promise<string[]> {
    const isSaved = await saveTextFile(await backup, `pocket-arcade-${today()}.txt`);
    return isSaved ? [] : [t('backup.notSaved')];
  }

  async function copyAsText(backup: Promise<string>): Promise<string[]> {
    const isCopied = await copyWhenReady(backup);
    setText(isCopied ? undefined : await backup);
    return [t(isCopied ? 'backup.copied' : 'backup.copyByHand')];
  }

  async function runImport(file: Blob): Promise<void> {
    setMessages([t('backup.importing')]);
    setMessages(await importBackup(file));
  }

  async function openFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await runImport(file);
    // Or picking the same file again would be no change.
    input.value = '';
  }

  function erase(): void {
    setAsking(false);
    store.erase().then(
      async () => {
        await optional(() => pickLanguage(AUTOMATIC));
        setMessages([t('backup.erased')]);
      },
      () => setMessages([t('backup.notErased')]),
    );
  }

  return (
    <Panel title={t('backup.title')}>
      <small>{t('backup.detail')}</small>
      <div class="actions pairs">
        <button class="button" onClick={() => runExport(saveFile)}>
          <Icon of={Download} /> {t('backup.saveFile')}
        </button>
        <button class="button" onClick={() => picker.current?.click()}>
          <Icon of={Upload} /> {t('backup.openFile')}
        </button>
        <button class="button" onClick={() => runExport(copyAsText)}>
          <Icon of={Copy} /> {t('backup.copyText')}
        </button>
        <button class="button" onClick={() => setText('')}>
          <Icon of={ClipboardPaste} /> {t('backup.pasteText')}
        </button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => openFile(event.currentTarget)} />
      <div class="message" role="status">
        {messages.map((message) => (
          <p key={message}>{message}</p>
        ))}
      </div>
      {text !== undefined && (
        <>
          <label class="text-field">
            <small>{t('backup.field')}</small>
            <textarea
              rows={4}
              dir="ltr"
              autocapitalize="off"
              autoCorrect="off"
              spellcheck={false}
              onFocus={(event) => event.currentTarget.select()}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
          <button class="button primary" onClick={() => runImport(new Blob([text]))}>
            {t('backup.import')}
          </button>
        </>
      )}
      <button class="button danger" onClick={() => setAsking(true)}>
        <Icon of={Trash} /> {t('backup.erase')}
      </button>
      {isAsking && (
        <Confirm
          title={t('backup.eraseTitle')}
          detail={t('backup.eraseDetail')}
          action={t('backup.erase')}
          onDismiss={() => setAsking(false)}
          onConfirm={erase}
        />
      )}
    </Panel>
  );
}
