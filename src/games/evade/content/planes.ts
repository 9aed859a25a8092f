import { idsOf } from '../../../engine/sim/list';

interface PlaneSpec {
  speed: number;
  turnRadius: number;
  /** SVG path data with its nose along x, and its paint. */
  outline: string;
  paint: `#${string}`;
}

export const PLANES = {
  swift: {
    speed: 180,
    turnRadius: 54,
    outline: 'M23 0Q20-4 7-4L-6-22h-5l5 18h-8l-5-7h-3l2 11-2 11h3l5-7h8l-5 18h5L7 4Q20 4 23 0z',
    paint: '#ffffff',
  },
  moth: {
    speed: 170,
    turnRadius: 35,
    outline:
      'M19-4h-8v-15a5 5 0 0 0-10 0v15l-13 2v-6a3 3 0 0 0-6 0V8a3 3 0 0 0 6 0V2L1 4v15a5 5 0 0 0 10 0V4h8zM21-8V8',
    paint: '#ffe08a',
  },
  comet: {
    speed: 200,
    turnRadius: 72,
    outline: 'M24 0 6-5-13-20h-5l4 14-7 2v8l7 2-4 14h5L6 5z',
    paint: '#b5f5ff',
  },
} satisfies Record<string, PlaneSpec>;

export const PLANE_IDS = idsOf(PLANES);
export type PlaneId = keyof typeof PLANES;
