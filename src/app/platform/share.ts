import { t } from '../../i18n';
import { toast } from '../ui/toast';
import { isIosApp } from './install';

/** Safari lets a page copy only within the tap, so it is handed the promise and does the waiting. */
export async function copyWhenReady(text: Promise<string>): Promise<boolean> {
  try {
    const blob = text.then((ready) => new Blob([ready], { type: 'text/plain' }));
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return true;
  } catch {
    return false;
  }
}

/** Says whether the share sheet opened, whatever the player then did with it. */
async function openShareSheet(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return (error as Error).name === 'AbortError';
  }
}

export function siteUrl(): string {
  return location.origin + location.pathname;
}

/** By the share sheet where there is one, else the clipboard, else shown for copying by hand. */
async function shareOrCopy(shared: string, copied: string, confirmation: string): Promise<void> {
  // As one text: given words and a link apart, the Copy of iOS's sheet takes only the words.
  if (await openShareSheet({ text: shared })) return;
  try {
    await navigator.clipboard.writeText(copied);
    toast(confirmation);
  } catch {
    prompt(t('share.copyByHand'), copied);
  }
}

/** The link is what matters: without a share sheet it is copied alone. */
export function shareLink(words: string, hash: string): Promise<void> {
  const url = siteUrl() + hash;
  return shareOrCopy(`${words}\n${url}`, url, t('share.copied'));
}

/** The words are what matters. */
export function shareText(words: string, hash: string): Promise<void> {
  const text = `${words}\n${siteUrl()}${hash}`;
  return shareOrCopy(text, text, t('share.textCopied'));
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // Safari asks before it downloads, and needs the address for as long as it asks.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** By the share sheet where it takes files, else as a download. */
export async function shareFile(file: File): Promise<void> {
  if (await openShareSheet({ files: [file] })) return;
  if (isIosApp) toast(t('share.fileFailed'));
  else download(file);
}

/** Says whether it was handed over. In an installed iOS app a download does nothing, so it is shared. */
export async function saveTextFile(text: string, name: string): Promise<boolean> {
  const file = new File([text], name, { type: 'text/plain' });
  if (isIosApp) return openShareSheet({ files: [file] });
  download(file);
  return true;
}
