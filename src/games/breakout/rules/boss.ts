// A boss's health and attacks. Its sway is in `motion.ts`.
import { cycle, removeWhere } from '../../../engine/sim/list';
import { clamp } from '../../../engine/sim/math';
import { secondsToTicks, TICK_SECONDS } from '../../../engine/sim/time';
import { countDown } from '../../../engine/sim/timers';
import { ATTACKS, HAZARDS, type Attack } from '../content/attacks';
import { BOSSES } from '../content/bosses';
import { isCore } from './brick-queries';
import { cellCentre } from './cells';
import { endCombo } from './combo';
import { centreX, keepInside } from './court';
import { bossRestScale } from './difficulty';
import { emit, type Event } from './events';
import { modified } from './modifiers';
import { durationTicks } from './pickups';
import type { Hazard, State } from './state';
import { BOSS } from './tuning';

/** Makes a boss of a level that has weak points, and shares its health between them. */
export function wakeBoss(state: State, healthScale: number): void {
  const cores = state.bricks.filter((brick) => brick !== null).filter(isCore);
  state.boss = null;
  if (cores.length === 0) return;
  const hitsEach = Math.ceil((BOSSES[state.world].health * healthScale) / cores.length);
  for (const core of cores) core.hitsLeft = hitsEach;
  const fullHealth = hitsEach * cores.length;
  state.boss = { fullHealth, attackCount: 0, restTicks: BOSS.firstRestTicks, shutTicks: 0 };
}

/** From 1 down to 0. */
export function bossHealthShare({ bricks, boss }: State): number {
  let health = 0;
  for (const brick of bricks) if (brick && isCore(brick)) health += brick.hitsLeft;
  return boss ? health / boss.fullHealth : 0;
}

export function isEnraged(state: State): boolean {
  return bossHealthShare(state) <= BOSS.rageHealthShare;
}

function launch(state: State, attack: Attack, core: number, events: Event[]): void {
  const { court, paddle } = state;
  const from = cellCentre(state, core);
  const inwards = paddle.x < centreX(court) ? 1 : -1;
  const origin = attack.from === 'paddle' ? paddle.x : centreX(court) - (inwards * court.width) / 2;
  for (const [index, aim] of attack.aims.entries()) {
    const targetX = origin + aim * inwards * court.width;
    if (targetX !== keepInside(court, targetX, 0)) continue;
    // Subtracting from 0 avoids -0, which a save would turn into 0.
    const ticks = 0 - index * (attack.gapTicks ?? 0);
    state.hazards.push({ kind: attack.hazard, fromX: from.x, fromY: from.y, targetX, ticks });
  }
  emit(events, 'warning', from);
}

function attackIfRested(state: State, boss: NonNullable<State['boss']>, events: Event[]): void {
  boss.restTicks = countDown(boss.restTicks);
  if (boss.restTicks > 0 || state.hazards.length > 0) return;
  const cores = state.bricks.flatMap((brick, cell) => (brick && isCore(brick) ? [cell] : []));
  if (cores.length === 0) return;
  const { attacks, restSeconds } = BOSSES[state.world];
  launch(state, ATTACKS[cycle(attacks, boss.attackCount)], cycle(cores, boss.attackCount), events);
  boss.attackCount++;
  const rage = isEnraged(state) ? BOSS.rageScale : 1;
  boss.restTicks = secondsToTicks(
    (restSeconds * bossRestScale(state)) / rage / modified(state, 'threatScale'),
  );
}

/** Below 0 while it is only announced, then from 0 to 1 as it flies or burns. */
export function hazardProgress({ kind, ticks }: Hazard, alpha = 0): number {
  const { warningTicks, activeTicks } = HAZARDS[kind];
  return (ticks + alpha - warningTicks) / activeTicks;
}

/** Returns whether it hurts the paddle in this tick. A shot can only do so as it lands. */
function moveHazard({ court, paddle }: State, hazard: Hazard, events: Event[]): boolean {
  const { halfWidth, isColumn, chaseSpeed = 0 } = HAZARDS[hazard.kind];
  hazard.ticks++;
  const progress = hazardProgress(hazard);
  if (progress === 0) emit(events, isColumn ? 'beam' : 'spit', { x: hazard.targetX, y: paddle.y });
  if (progress < 0.5) {
    const step = chaseSpeed * court.width * TICK_SECONDS;
    hazard.targetX += clamp(paddle.x - hazard.targetX, -step, step);
  }
  const reach = halfWidth * court.width + paddle.halfWidth * BOSS.hurtShare;
  return progress >= (isColumn ? 0 : 1) && Math.abs(paddle.x - hazard.targetX) < reach;
}

function isSpent(hazard: Hazard): boolean {
  return hazardProgress(hazard) >= 1;
}

/** A hit cracks the paddle and ends the combo. Returns whether one has shattered a cracked paddle. */
export function stepBoss(state: State, events: Event[]): boolean {
  const { boss, timers, hazards } = state;
  if (!boss) return false;
  boss.shutTicks = countDown(boss.shutTicks);
  attackIfRested(state, boss, events);
  let isHit = false;
  for (const hazard of hazards) isHit = moveHazard(state, hazard, events) || isHit;
  removeWhere(hazards, isSpent);
  if (!isHit) return false;
  // The rest of the attack is called off, so that one mistake is never two hits.
  hazards.length = 0;
  if (timers.cracked > 0) return true;
  timers.cracked = durationTicks(state, 'cracked');
  endCombo(state, events);
  emit(events, 'hurt', state.paddle);
  return false;
}
