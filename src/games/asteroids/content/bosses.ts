// A boss's core cannot be hurt while a part is left. Each phase takes an equal share of its health.
import { announced, type PartKind } from './boss-parts';
import type { Attack, EnemySpec, Weapon } from './enemy-spec';
import { circle, star } from './shapes';

interface Phase {
  /** Grown as the phase begins, and evenly spaced round the core. */
  parts: readonly PartKind[];
  weapon: Weapon;
}

export interface BossSpec extends EnemySpec {
  /** From the core's centre to a part's. */
  mountRadius: number;
  phases: readonly Phase[];
}

const CORE = { role: 'boss', movement: { kind: 'patrol' }, spoils: 'life' } as const;
const LANCE: Attack = { kind: 'lance' };
const DASH: Attack = { kind: 'dash', speed: 330 };
const ring = (shots: number): Attack => ({ kind: 'ring', shots });
const fan = (shots: number): Attack => ({ kind: 'fan', shots, gapAngle: 0.26 });
const times = (count: number, ...kinds: PartKind[]): PartKind[] =>
  Array.from({ length: count }, () => kinds).flat();

export const BOSSES = {
  /** The mothership. Its id names a stored stat, so it cannot change. */
  boss: {
    ...CORE,
    points: 2500,
    health: 27,
    speed: 20,
    spin: 0.4,
    mountRadius: 94,
    phases: [
      { parts: times(4, 'turret'), weapon: announced(5, ring(8)) },
      { parts: [], weapon: announced(2.6, ring(8), fan(3)) },
      { parts: times(2, 'silo'), weapon: announced(3.6, fan(3), ring(8)) },
    ],
    hull: star(24, 70, 62, 46, 46, 46, 62),
    markings: {
      color: 'rose',
      lines: `${circle(0, 30)}M38-21 32-12V12L38 21M22 22 31 31`,
      lights: 'M63 0 46 8V-8z',
      repeats: 4,
    },
  },
  frostStar: {
    ...CORE,
    points: 4000,
    health: 39,
    speed: 24,
    spin: -0.7,
    mountRadius: 84,
    phases: [
      { parts: times(6, 'spike'), weapon: announced(3.6, LANCE) },
      { parts: [], weapon: announced(1.9, ring(12), LANCE) },
      { parts: times(3, 'spike'), weapon: announced(2.5, fan(5), LANCE, ring(12)) },
    ],
    hull: star(12, 58, 48),
    markings: {
      color: 'rose',
      lines: 'M30 0H54M30 0 15 26M41 0 47 8M41 0 47-8',
      lights: 'M33 19a3 3 0 1 0 0 .01',
      repeats: 6,
    },
  },
  anvil: {
    ...CORE,
    points: 6000,
    health: 66,
    speed: 28,
    spin: 0.5,
    mountRadius: 92,
    phases: [
      { parts: times(3, 'plate', 'cannon'), weapon: announced(4.5, ring(10)) },
      { parts: [], weapon: announced(2.2, DASH, ring(12), fan(5)) },
      { parts: times(2, 'cannon', 'silo'), weapon: announced(3, DASH, ring(16)) },
    ],
    hull: star(24, 68, 68, 56, 56),
    markings: {
      color: 'coral',
      lines: `${circle(0, 31)}${circle(0, 48)}`,
      lights: 'M36 0H62L60 14 35 9z',
      repeats: 6,
    },
  },
  maw: {
    ...CORE,
    points: 10_000,
    health: 120,
    speed: 26,
    spin: -0.45,
    mountRadius: 96,
    pull: 42,
    phases: [
      { parts: times(8, 'fang'), weapon: announced(3.2, ring(12), LANCE) },
      { parts: times(2, 'cannon', 'plate'), weapon: announced(2.2, fan(5), ring(16)) },
      { parts: times(3, 'fang', 'silo'), weapon: announced(1.7, ring(18), LANCE, fan(7), DASH) },
    ],
    hull: star(32, 72, 60, 56, 60),
    markings: {
      color: 'rose',
      lines: `${circle(0, 50)}M50 0Q40 22 22 22`,
      lights: 'M48-7 30 0 48 7z',
      repeats: 8,
    },
  },
} satisfies Record<string, BossSpec>;

export type BossKind = keyof typeof BOSSES;
