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
  ink: '#9fabee',
  dim: '#9fabee',
  coral: '#ff6a3d',
  amber: '#ff9d2e',
  gold: '#ffc814',
  mint: '#2fd57c',
  sky: '#2fb8f0',
  violet: '#9683fa',
  orchid: '#e070f5',
  rose: '#ff5c93',
};

/** Green is most of a colour's brightness, and enough to compare two by. */
function isBrighter(hex: string, other: string): boolean {
  return hex.slice(3, 5) > other.slice(3, 5);
}

export function isLight({ ground, ink }: Palette): boolean {
  return isBrighter(ground, ink);
}

/** Brighter colours for light, fire and pictures. A light theme's own are dark, for text, and look muddy. */
export function vividPalette(palette: Palette): Palette {
  if (!isLight(palette)) return palette;
  return mapColors((color) => {
    const vivid = VIVID_COLORS[color];
    return vivid && isBrighter(vivid, palette[color]) ? vivid : palette[color];
  });
}
