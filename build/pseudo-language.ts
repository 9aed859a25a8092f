import { parse, type Token } from '@messageformat/parser';

/** The usual tag for a right-to-left pseudo-language. */
export const PSEUDO_LANGUAGE = 'ar-XB';

const HEBREW_LETTERS = 'אבגדהוזחטיכלמנסעפצקרשתךםןף';

/** No Latin letter is left, and doubling the vowels makes it about 40% longer, as German is. */
function disguise(words: string): string {
  return words
    .replace(/[aeiou]/gi, '$&$&')
    .replace(/[a-z]/gi, (letter) => HEBREW_LETTERS.charAt(parseInt(letter, 36) - 10));
}

/** The literal parts of a message, at any depth, in order. */
function literalsOf(tokens: Token[]): Token[] {
  return tokens.flatMap((token) => {
    if ('cases' in token) return token.cases.flatMap((each) => literalsOf(each.tokens));
    return token.type === 'content' ? [token] : [];
  });
}

/** An ICU message with its words disguised, and its arguments and plural forms intact. */
export function pseudoTranslate(message: string): string {
  return literalsOf(parse(message)).reduceRight(
    (text, { ctx }) =>
      text.slice(0, ctx.offset) + disguise(ctx.text) + text.slice(ctx.offset + ctx.text.length),
    message,
  );
}
