// What is mounted on bosses. A part's x axis points away from the boss's centre.
import { secondsToTicks } from '../../../engine/sim/time';
import type { Attack, EnemySpec, Weapon } from './enemy-spec';
import { circle, mirrored } from './shapes';

const MOUNTED = {
  role: 'part',
  points: 400,
  speed: 0,
  spin: 0,
  movement: { kind: 'drift' },
} as const;

/** A boss announces every attack, and so does each of its parts. */
export function announced(reloadSeconds: number, ...attacks: Attack[]): Weapon {
  return { reloadTicks: secondsToTicks(reloadSeconds), windUpTicks: secondsToTicks(0.9), attacks };
}

export const PARTS = {
  turret: {
    ...MOUNTED,
    health: 4,
    weapon: announced(7, { kind: 'shot', mostError: 0 }),
    hull: mirrored([36, 0], [36, 6], [18, 7], [10, 26], [-14, 26], [-26, 10], [-26, 0]),
    markings: {
      color: 'rose',
      lines: `${circle(-2, 13)}M11 0H31M-10 20H6M-10-20H6`,
      lights: circle(-2, 6),
    },
  },
  silo: {
    ...MOUNTED,
    health: 5,
    weapon: {
      ...announced(8, { kind: 'missile' }),
      later: { afterVolleys: 5, attacks: [{ kind: 'fan', shots: 2, gapAngle: 0.3 }] },
    },
    hull: mirrored([20, 0], [32, 14], [22, 32], [-12, 28], [-26, 10], [-26, 0]),
    markings: { color: 'coral', lines: 'M-18 0H14', lights: 'M22 15-4 21V9zM22-15-4-21V-9z' },
  },
  spike: {
    ...MOUNTED,
    health: 4,
    weapon: announced(7, { kind: 'shot', mostError: 0 }),
    hull: mirrored([52, 0], [10, 17], [12, 28], [-14, 20], [-34, 14], [-34, 0]),
    markings: {
      color: 'rose',
      lines: 'M-28 0H40M-8 0 6 19M-8 0 6-19',
      lights: 'M2 0-8 7-18 0-8-7z',
    },
  },
  plate: {
    ...MOUNTED,
    health: 9,
    hull: mirrored([20, 0], [15, 30], [0, 56], [-22, 42], [-14, 20], [-12, 0]),
    markings: {
      color: 'dim',
      lines: 'M15 30-14 20M15-30-14-20',
      lights: 'M-3 38a3 3 0 1 0 0 .01M-3-38a3 3 0 1 0 0 .01M7 0a3 3 0 1 0 0 .01',
    },
    isSolidMetal: true,
  },
  cannon: {
    ...MOUNTED,
    health: 8,
    weapon: announced(5, { kind: 'lance' }),
    hull: mirrored([30, 0], [46, 5], [46, 12], [8, 13], [2, 23], [-28, 18], [-28, 0]),
    markings: { color: 'coral', lines: 'M14 12V-12M22 12V-12', lights: circle(-10, 8) },
  },
  fang: {
    ...MOUNTED,
    health: 7,
    weapon: announced(8, { kind: 'fan', shots: 2, gapAngle: 0.35 }),
    hull: mirrored([14, 0], [46, 13], [16, 25], [-16, 17], [-34, 0]),
    markings: { color: 'rose', lines: 'M-22 0 16 17M-22 0 16-17', lights: circle(2, 5) },
  },
} satisfies Record<string, EnemySpec>;

export type PartKind = keyof typeof PARTS;
