// A friend's name and score curve, in characters that a link carries as they are.
import type { ScoreCurve } from '../../runtime/score-history';
import { MAX_NAME_LENGTH } from '../ui/fields';

const RADIX = 36;
/** Enough for 140 hours of play. */
const TICK_DIGITS = 5;
const SAMPLE_DIGITS = 2;
/** A sample is a share of the final score, in so many parts. */
const PARTS = RADIX ** SAMPLE_DIGITS - 1;
export const MOST_CURVE_STEPS = 48;
const CURVE_CODE = new RegExp(
  `^[\\da-z]{${TICK_DIGITS}}([\\da-z]{${SAMPLE_DIGITS}}){0,${MOST_CURVE_STEPS - 1}}$`,
);
/** Control characters, line breaks, and the marks that would reorder the words around a name. */
const UNSAFE_IN_NAME = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

export function cleanName(name: string): string {
  const safe = name.replace(UNSAFE_IN_NAME, '').normalize().trim();
  // The cut may leave half of a surrogate pair.
  return safe.slice(0, MAX_NAME_LENGTH).replace(UNSAFE_IN_NAME, '').trim();
}

/** As base64url, at most 96 characters. Percent-encoding would take up to 216. */
export function encodeName(name: string): string {
  const bytes = new TextEncoder().encode(cleanName(name));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** Empty if the code holds no name. */
export function decodeName(code: string): string {
  if (!/^[\w-]+$/.test(code) || code.length % 4 === 1) return '';
  const binary = atob(code.replaceAll('-', '+').replaceAll('_', '/'));
  return cleanName(new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0))));
}

function toDigits(value: number, length: number): string {
  const fitting = Math.min(Math.round(value), RADIX ** length - 1);
  return fitting.toString(RADIX).padStart(length, '0');
}

/** The run's length, then each sample but the first and last, which the link has already. */
export function encodeCurve({ ticks, scores }: ScoreCurve): string {
  const finalScore = scores.at(-1) || 1;
  const samples = scores
    .slice(1, -1)
    .map((score) => toDigits((score / finalScore) * PARTS, SAMPLE_DIGITS));
  return toDigits(ticks, TICK_DIGITS) + samples.join('');
}

export function decodeCurve(code: string, finalScore: number): ScoreCurve | undefined {
  if (!CURVE_CODE.test(code)) return undefined;
  const scores = [0];
  for (let start = TICK_DIGITS; start < code.length; start += SAMPLE_DIGITS) {
    scores.push((parseInt(code.slice(start, start + SAMPLE_DIGITS), RADIX) / PARTS) * finalScore);
  }
  return { ticks: parseInt(code.slice(0, TICK_DIGITS), RADIX), scores: [...scores, finalScore] };
}
