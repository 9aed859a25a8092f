// The backup file, through the settings page, which must be on show.
import { readFile } from 'node:fs/promises';
import type { Arcade } from './arcade';

export const importFile = (arcade: Arcade, contents: Buffer | string) =>
  arcade.page
    .locator('[type=file]')
    .setInputFiles({ name: 'backup.txt', mimeType: 'text/plain', buffer: Buffer.from(contents) });

export async function saveFile(arcade: Arcade) {
  const download = arcade.page.waitForEvent('download');
  await arcade.button('Save file').tap();
  return readFile(await (await download).path());
}
