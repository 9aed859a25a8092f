import type { Game } from '../../src/contract/game';
import type { Mode, Option } from '../../src/contract/listing';

function usualValue({ levelKit }: Game, option: Option) {
  if (option.kind === 'choice') return option.initial;
  if (option.kind === 'name') return '';
  if (option.kind === 'level') return '1';
  const { columns, rows, brushes } = levelKit;
  const cells = brushes[1].mark.repeat(columns * 3).padEnd(columns * rows, brushes[0].mark);
  return levelKit.encode({ cells });
}

/** A valid value for each of a mode's options. */
export const usualOptions = (game: Game, mode: Mode) =>
  Object.fromEntries(mode.options.map((option) => [option.id, usualValue(game, option)]));
