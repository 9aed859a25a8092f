// Canvas text is measured, then wrapped or shrunk: its length is not known until it is translated.
import type { Point } from '../sim/body';
import type { Painter } from './painter';

const LINE_HEIGHT = 1.22;
const SHRINK_PER_TRY = 0.92;
const LEAST_SIZE = 6;

/** Lines of text at a size that fits. Lay it out once, when its words change, not in each frame. */
export interface TextBlock {
  lines: string[];
  size: number;
}

/** Words with the spaces and punctuation that follow them. Some scripts put no spaces between. */
function splitIntoWords(text: string): string[] {
  const words: string[] = [];
  const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
  let hasWord = false;
  for (const { segment, isWordLike } of segmenter.segment(text)) {
    words.push(isWordLike && hasWord ? segment : (words.pop() ?? '') + segment);
    hasWord ||= Boolean(isWordLike);
  }
  return words;
}

function wrap(words: string[], fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const longer = (lines.at(-1) ?? '') + word;
    if (lines.length > 0 && fits(longer.trim())) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => line.trim());
}

/** Wraps text to a width, and shrinks it until it takes no more than so many lines. */
export function fitText(
  painter: Painter,
  text: string,
  size: number,
  maxWidth: number,
  maxLines = 1,
): TextBlock {
  const fits = (line: string): boolean => painter.textWidth(line, size) <= maxWidth;
  const lines = maxLines === 1 ? [text] : wrap(splitIntoWords(text), fits);
  if ((lines.length <= maxLines && lines.every(fits)) || size <= LEAST_SIZE) return { lines, size };
  return fitText(painter, text, size * SHRINK_PER_TRY, maxWidth, maxLines);
}

/**
 * Draws a block centred on a world point. `angle` is 0, or a half turn for a player at the far end.
 * Leaves world coordinates chosen.
 */
export function drawTextBlock(
  painter: Painter,
  block: TextBlock,
  { x, y }: Point,
  scale = 1,
  angle = 0,
): void {
  const size = block.size * scale;
  const { isTurned } = painter.camera;
  block.lines.forEach((line, index) => {
    const down = (index - (block.lines.length - 1) / 2) * size * LINE_HEIGHT * Math.cos(angle);
    painter.text(line, isTurned ? x - down : x, isTurned ? y : y + down, size, angle);
  });
}
