// What the worlds share. Every tint is [dark theme, light theme].
import type { World } from '../../../contract/world';
import type { Layer, Tint } from '../../../engine/render/scenery/layers';

export type Place = Pick<World, 'scenery' | 'music'>;

export const sky = (...tints: Tint[]): Layer => ({ kind: 'sky', tints });

/** By day they are not there. */
export function stars(count: number, downTo: number): Layer {
  return {
    kind: 'dots',
    count,
    size: [0.002, 0.006],
    band: [0, downTo],
    tint: ['#ffffffa0', '#ffffff00'],
  };
}
