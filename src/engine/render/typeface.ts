export const SYSTEM_FAMILY = 'system-ui, sans-serif';
export const DISPLAY_FAMILY = `Oxanium, ${SYSTEM_FAMILY}`;

/** A letter or accent that the Oxanium file lacks: it has those of Latin-1, and three more. */
const MISSING_LETTER = /(?![ -ÿıŒœ])[\p{L}\p{M}]/u;

/** Left to itself, a browser would mix two typefaces within a word, as in "Łukasz". */
export function typefaceFor(text: string): 'display' | 'system' {
  return MISSING_LETTER.test(text) ? 'system' : 'display';
}
