// A boss is a core with parts mounted round it. There is never more than one, so parts need no link.
import { rememberPosition } from '../../../engine/sim/body';
import { FULL_TURN } from '../../../engine/sim/math';
import { ENEMIES } from '../content/enemies';
import { addEnemy, fullHealth } from './arrivals';
import type { Event } from './events';
import { placeAt } from './space';
import type { Enemy, State } from './state';
import { BOSS } from './tuning';

export function bossOf({ enemies }: State): Enemy | undefined {
  return enemies.find(isBoss);
}

export function isBoss({ kind }: Enemy): boolean {
  return ENEMIES[kind].role === 'boss';
}

export function isLivePart({ kind, health }: Enemy): boolean {
  return ENEMIES[kind].role === 'part' && health > 0;
}

/** The radius of an enemy, with room for a boss's parts. */
export function reachOf({ kind }: Enemy): number {
  const { hull, mountRadius } = ENEMIES[kind];
  return mountRadius ? mountRadius + BOSS.partReach : hull.radius;
}

/** Puts a part in its place on the core. It keeps its own last position, so that sweeps hold. */
export function followBoss({ field }: State, part: Enemy, boss: Enemy): void {
  rememberPosition(part);
  part.heading = boss.heading + part.mountAngle;
  part.velocityX = boss.velocityX;
  part.velocityY = boss.velocityY;
  placeAt(part, boss, part.heading, ENEMIES[boss.kind].mountRadius ?? 0, field, true);
}

export function mountParts(state: State, boss: Enemy, warningTicks: number): void {
  const { parts = [], weapon } = ENEMIES[boss.kind].phases?.[boss.phase] ?? {};
  boss.reloadTicks = weapon?.reloadTicks ?? 0;
  for (const [index, kind] of parts.entries()) {
    const part = addEnemy(state, boss, kind, boss);
    part.warningTicks = warningTicks;
    part.mountAngle = (index / parts.length) * FULL_TURN;
    // They fire one after another.
    part.reloadTicks += Math.round(
      ((ENEMIES[kind].weapon?.reloadTicks ?? 0) * index) / parts.length,
    );
    followBoss(state, part, boss);
    rememberPosition(part);
  }
}

/** The health at which the present phase ends. No hit takes a boss below it. */
export function phaseFloor({ round }: State, { kind, phase }: Enemy): number {
  const count = ENEMIES[kind].phases?.length ?? 1;
  return (fullHealth(kind, round) * Math.max(0, count - phase - 1)) / count;
}

export function beginNextPhase(state: State, boss: Enemy, events: Event[]): void {
  boss.phase++;
  boss.ageTicks = 0;
  mountParts(state, boss, BOSS.regrowTicks);
  events.push({ kind: 'bossPhase', at: boss });
}

/** From 0 to 1: the core's health and its parts', with those that it has yet to grow. */
export function bossHealthShare({ enemies, round }: State, boss: Enemy): number {
  const { phases = [] } = ENEMIES[boss.kind];
  const partsFrom = (phase: number): number =>
    phases
      .slice(phase)
      .flatMap(({ parts }) => parts)
      .reduce((sum, kind) => sum + fullHealth(kind, round), 0);
  const mounted = enemies.filter(isLivePart).reduce((sum, { health }) => sum + health, 0);
  const toGrow = partsFrom(boss.warningTicks > 0 ? 0 : boss.phase + 1);
  return Math.min(
    1,
    (boss.health + mounted + toGrow) / (fullHealth(boss.kind, round) + partsFrom(0)),
  );
}

/** Whether no hit, from any side, can hurt it just now. */
export function isArmoured({ enemies }: State, enemy: Enemy): boolean {
  return ENEMIES[enemy.kind].isIndestructible ?? (isBoss(enemy) && enemies.some(isLivePart));
}
