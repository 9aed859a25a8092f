import type { Mode, Option } from '../../src/games/game';

function usualValue(option: Option) {
  if (option.kind === 'choice') return option.initial;
  if (option.kind === 'level') return '1';
  const { columns, rows, brushes } = option.kit;
  const cells = brushes[1].cell.repeat(columns * 3).padEnd(columns * rows, brushes[0].cell);
  return option.kit.encode(cells);
}

/** A valid value for each of a mode's options. */
export const usualOptions = (mode: Mode) =>
  Object.fromEntries(mode.options.map((option) => [option.id, usualValue(option)]));
