import type { Color } from '../colors';
import type { Palette } from '../palette';
import type { Theme, Tint } from './layers';

export function tintIn([dark, light]: Tint, theme: Theme): string {
  return theme === 'dark' ? dark : light;
}

/** The colours that a world lays over a theme's. */
export function paletteOf(
  world: { palette?: Partial<Record<Color, Tint>> },
  theme: Theme,
): Partial<Palette> {
  const tints = Object.entries(world.palette ?? {});
  return Object.fromEntries(tints.map(([color, tint]) => [color, tintIn(tint, theme)]));
}
