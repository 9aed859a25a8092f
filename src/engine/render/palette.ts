import { COLORS, type Color } from './colors';

/** Six-digit hex values, so that two more digits can add transparency. */
export type Palette = Record<Color, string>;

export function mapColors<Value>(valueOf: (color: Color) => Value): Record<Color, Value> {
  return Object.fromEntries(COLORS.map((color) => [color, valueOf(color)])) as Record<Color, Value>;
}

export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  return mapColors((color) => style.getPropertyValue(`--${color}`).trim());
}
