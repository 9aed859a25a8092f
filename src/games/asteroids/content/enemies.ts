// Words: `enemy.<id>.name` and `.description`; parts have none. An id is also the stat that counts
// those destroyed.
import { idsOf } from '../../../engine/sim/list';
import { PARTS } from './boss-parts';
import { BOSSES, type BossSpec } from './bosses';
import type { EnemySpec } from './enemy-spec';
import { HAZARDS } from './hazards';
import { RAIDERS } from './raiders';

const NAMED = { ...RAIDERS, ...HAZARDS, ...BOSSES };

export type NamedKind = keyof typeof NAMED;
export type EnemyKind = NamedKind | keyof typeof PARTS;

export const ENEMIES: Record<EnemyKind, EnemySpec & Partial<BossSpec>> = { ...NAMED, ...PARTS };
export const ENEMY_KINDS = idsOf(ENEMIES);

export function isNamed(kind: EnemyKind): kind is NamedKind {
  return kind in NAMED;
}
