export const CHECKSUM_LENGTH = 4;
/** The largest prime under 36^4: any one wrong character, or two swapped, changes the sum. */
const MODULUS = 1_679_609;

/** Letters and digits that show whether a link was changed. Links in the wild depend on it. */
export function checksum(text: string): string {
  let sum = 0;
  for (const character of text) sum = (sum * 131 + character.charCodeAt(0)) % MODULUS;
  return sum.toString(36).padStart(CHECKSUM_LENGTH, '0');
}
