/** Four letters or digits that show, all but once in 1.6 million, that a text was changed. */
export function checksum(text: string): string {
  // FNV-1a.
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return ((hash >>> 0) % 36 ** 4).toString(36).padStart(4, '0');
}
