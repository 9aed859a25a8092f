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

const VIVID_COLORS: Partial<Palette> = {
  coral: '#f4623a',
  amber: '#ff9d3c',
  gold: '#ffd23f',
  mint: '#46cf83',
  sky: '#3bb8e6',
  violet: '#9683fa',
  rose: '#fb6497',
};

export function isLight({ ground, ink }: Palette): boolean {
  return parseInt(ground.slice(1), 16) > parseInt(ink.slice(1), 16);
}

/** A light theme's colours are dark enough for text, and so too muddy for pictures and confetti. */
export function vividPalette(palette: Palette): Palette {
  return isLight(palette) ? { ...palette, ...VIVID_COLORS } : palette;
}
