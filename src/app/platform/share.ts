import { TEXT } from '../text';
import { toast } from '../ui/notices';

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

/** By the share sheet where there is one, else the clipboard, else shown for copying by hand. */
export async function shareLink(text: string, hash: string): Promise<void> {
  const url = location.origin + location.pathname + hash;
  try {
    return await navigator.share({ text, url });
  } catch (error) {
    const wasDismissed = (error as Error).name === 'AbortError';
    if (wasDismissed) return;
  }
  try {
    await navigator.clipboard.writeText(url);
    toast(TEXT.share.copied);
  } catch {
    prompt(TEXT.share.copyByHand, url);
  }
}

export function downloadText(text: string, name: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari asks before it downloads, and needs the address for as long as it asks.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
