// Words: `enemy.<id>.name` and `.description`. An id is also the stat that counts those destroyed.
import { idsOf } from '../../../engine/sim/list';
import { secondsToTicks } from '../../../engine/sim/time';
import type { Attack, EnemySpec, Movement } from './enemy-spec';
import { circle, star, winged } from './shapes';

const SWERVE: Movement = { kind: 'swerve', everyTicks: secondsToTicks(1.5), mostAngle: 1.2 };
const RING: Attack = { kind: 'ring', shots: 12 };
const FAN: Attack = { kind: 'fan', shots: 3, gapAngle: 0.2 };

const TABLE = {
  saucer: {
    firstRound: 1,
    points: 200,
    health: 1,
    speed: 70,
    spin: 2,
    movement: SWERVE,
    weapon: { reloadTicks: secondsToTicks(1.1), attacks: [{ kind: 'shot', mostError: Math.PI }] },
    stayTicks: secondsToTicks(16),
    spoils: 'missiles',
    hull: star(20, 24),
    markings: {
      color: 'rose',
      lines: circle(0, 11),
      lights: circle(17.5, 2.2) + circle(0, 4),
      repeats: 6,
    },
  },
  carrier: {
    firstRound: 2,
    points: 750,
    health: 5,
    speed: 45,
    spin: 0,
    movement: { kind: 'drift' },
    weapon: { reloadTicks: secondsToTicks(3.2), attacks: [{ kind: 'missile' }] },
    stayTicks: secondsToTicks(20),
    spoils: 'missiles',
    hull: winged(
      34,
      [
        { x: 22, y: 9 },
        { x: 6, y: 11 },
        { x: -6, y: 32 },
        { x: -22, y: 32 },
        { x: -16, y: 11 },
        { x: -26, y: 8 },
      ],
      -26,
    ),
    markings: {
      color: 'rose',
      lines: 'M6 11H-16M6-11H-16M-18 4H2M-18-4H2',
      lights: 'M26 0 12 5V-5zM-3 21-15 25V17zM-3-21-15-25v8z',
    },
  },
  mine: {
    firstRound: 3,
    points: 300,
    health: 2,
    speed: 115,
    spin: 3,
    movement: { kind: 'chase', agility: 1.4 },
    hull: star(16, 17, 9),
    markings: { color: 'rose', lights: circle(0, 4.5) },
  },
  steel: {
    firstRound: 4,
    points: 500,
    health: 7,
    speed: 70,
    spin: 0.7,
    movement: { kind: 'drift' },
    knockback: 26,
    spoils: 'pierce',
    hull: star(6, 32),
    markings: {
      color: 'dim',
      lines: 'M32 0H15L7.5 13',
      lights: 'M21 11a2 2 0 1 0 0 .01',
      repeats: 6,
    },
    isSolidMetal: true,
  },
  boss: {
    firstRound: 5,
    isBoss: true,
    points: 2500,
    health: 70,
    healthGain: 30,
    speed: 36,
    spin: 0.5,
    movement: { kind: 'drift' },
    weapon: {
      reloadTicks: secondsToTicks(1.7),
      leastReloadShare: 0.55,
      attacks: [RING, FAN, { kind: 'missile' }],
      // Its missiles run out, so that they cannot be farmed for points.
      later: { afterVolleys: 30, attacks: [RING, FAN, FAN] },
    },
    spoils: 'life',
    hull: star(24, 70, 62, 42, 42, 42, 62),
    markings: {
      color: 'rose',
      lines: `${circle(0, 28)}M36-21 30-12V12L36 21M20 20 29 29`,
      lights: `M63 0 44 8V-8z${circle(0, 11)}`,
      repeats: 4,
    },
  },
  scout: {
    firstRound: 6,
    points: 1000,
    health: 1,
    speed: 110,
    spin: -5,
    movement: SWERVE,
    weapon: {
      reloadTicks: secondsToTicks(1.3),
      attacks: [{ kind: 'shot', mostError: 0.5, halvingScore: 40_000 }],
    },
    stayTicks: secondsToTicks(14),
    hull: star(12, 19, 12, 12, 12),
    markings: { color: 'rose', lines: 'M8 0h10', lights: circle(0, 5), repeats: 3 },
  },
} satisfies Record<string, EnemySpec>;

export type EnemyKind = keyof typeof TABLE;

/** A wave picks from these by position, so their order is part of every seed's waves. */
export const ENEMIES: Record<EnemyKind, EnemySpec> = TABLE;
export const ENEMY_KINDS = idsOf(ENEMIES);
