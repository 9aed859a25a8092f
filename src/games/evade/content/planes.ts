import { idsOf } from '../../../engine/sim/list';

interface PlaneSpec {
  /** The rank that opens it. */
  rank: number;
  /** Flying straight, and in its tightest turn. */
  speed: number;
  turningSpeed: number;
  turnRadius: number;
  /** SVG path data with its nose along x, and its paint. */
  outline: string;
  paint: `#${string}`;
}

export const PLANES = {
  swift: {
    rank: 1,
    speed: 180,
    turningSpeed: 180,
    turnRadius: 54,
    outline: 'M23 0Q20-4 7-4L-6-22h-5l5 18h-8l-5-7h-3l2 11-2 11h3l5-7h8l-5 18h5L7 4Q20 4 23 0z',
    paint: '#fff',
  },
  moth: {
    rank: 2,
    speed: 170,
    turningSpeed: 170,
    turnRadius: 35,
    outline:
      'M19-4h-8v-15a5 5 0 0 0-10 0v15l-13 2v-6a3 3 0 0 0-6 0V8a3 3 0 0 0 6 0V2L1 4v15a5 5 0 0 0 10 0V4h8zM21-8V8',
    paint: '#fd8',
  },
  comet: {
    rank: 7,
    speed: 200,
    turningSpeed: 200,
    turnRadius: 72,
    outline: 'M24 0 6-5-13-20h-5l4 14-7 2v8l7 2-4 14h5L6 5z',
    paint: '#bef',
  },
  kite: {
    rank: 13,
    speed: 215,
    turningSpeed: 160,
    turnRadius: 38,
    outline: 'M22 0 4-21-9-3-14-2-21-7-19 0-21 7-14 2-9 3 4 21zM4-21V21',
    paint: '#cfd',
  },
  falcon: {
    rank: 19,
    speed: 168,
    turningSpeed: 215,
    turnRadius: 60,
    outline:
      'M24 0 12-4 1-5 9-22 2-22-10-6-14-6-19-13-22-12-19 0-22 12-19 13-14 6-10 6 2 22 9 22 1 5 12 4z',
    paint: '#cdf',
  },
} satisfies Record<string, PlaneSpec>;

export const PLANE_IDS = idsOf(PLANES);
export type PlaneId = keyof typeof PLANES;
