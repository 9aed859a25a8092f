// What is about to happen: an enemy that is coming in, and an attack that is winding up.
import type { Labels } from '../../../engine/render/labels';
import type { Painter } from '../../../engine/render/painter';
import type { WrappedPainter } from '../../../engine/render/wrapped';
import { FULL_TURN } from '../../../engine/sim/math';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { ENEMIES, isNamed } from '../content/enemies';
import type { Attack } from '../content/enemy-spec';
import { nextAttack, shotOffsets, weaponOf } from '../rules/attacks';
import { reachOf } from '../rules/bosses';
import type { Enemy } from '../rules/state';
import { ENEMY, LANCE } from '../rules/tuning';
import { t } from '../text';
import { ENEMY_CRAFT } from './craft';

/** How far beyond the hull each attack's lines reach, and how wide they are. */
const LINES: Partial<Record<Attack['kind'], { length: number; width: number }>> = {
  shot: { length: 110, width: 2.5 },
  fan: { length: 150, width: 2.5 },
  ring: { length: 70, width: 2.5 },
  lance: { length: LANCE.range - 40, width: 3.5 },
};
const DASH_LENGTH = 240;
const CHEVRON_GAP = 60;

/** Four arcs round the origin: the sign of a lock or a warning. */
export function paintBrackets({ context }: Painter, radius: number): void {
  context.beginPath();
  for (let quarter = 0; quarter < 4; quarter++) {
    const from = (quarter * FULL_TURN) / 4;
    context.moveTo(Math.cos(from) * radius, Math.sin(from) * radius);
    context.arc(0, 0, radius, from, from + FULL_TURN / 7);
  }
  context.stroke();
}

/** The path that a body is about to take along the x axis, with arrows. */
function paintLane(painter: Painter, length: number, halfWidth: number, progress: number): void {
  painter.fillVivid('coral', 0.1 + 0.2 * progress);
  painter.context.fillRect(0, -halfWidth, length, halfWidth * 2);
  painter.strokeWith('coral', 2.5, 0.4 + 0.5 * progress);
  for (let x = CHEVRON_GAP * (1 + ((progress * 2) % 1)); x < length; x += CHEVRON_GAP) {
    painter.chevron(x, 9, 10);
  }
}

function laneLength({ kind }: Enemy): number {
  const { speed, stayTicks = 0 } = ENEMIES[kind];
  return speed * stayTicks * TICK_SECONDS;
}

function paintCometLane(painter: Painter, enemy: Enemy): void {
  const progress = 1 - enemy.warningTicks / ENEMY.warningTicks;
  paintLane(painter, laneLength(enemy), ENEMIES[enemy.kind].hull.radius, progress);
}

/** A faint picture of a coming enemy and brackets that close in, with its name if `names` is given. */
export function drawArrival(
  painter: Painter,
  wrapped: WrappedPainter,
  enemy: Enemy,
  names?: Labels,
): void {
  const { x, y, kind } = enemy;
  const shareLeft = enemy.warningTicks / ENEMY.warningTicks;
  const radius = reachOf(enemy) + 8 + 50 * shareLeft * shareLeft;
  if (ENEMIES[kind].isCrushing)
    wrapped.draw(enemy, enemy.heading, laneLength(enemy), paintCometLane, enemy);
  painter.place(x, y, enemy.heading);
  painter.stamp(ENEMY_CRAFT[kind], 0, 0, 0.55 - 0.4 * shareLeft);
  if (!isNamed(kind)) return;
  painter.place(x, y, shareLeft * 4);
  painter.strokeWith('rose', 2.5);
  paintBrackets(painter, radius);

  painter.fillWith('rose');
  names?.draw(t(`enemy.${kind}.name`), painter.camera.below({ x, y }, -radius - 18));
}

/** In the world's directions, about the enemy's centre. It strengthens steadily, and never blinks. */
function paintWindUp(painter: Painter, enemy: Enemy): void {
  const { context } = painter;
  const weapon = weaponOf(enemy);
  if (!weapon?.windUpTicks) return;
  const { hull, spin } = ENEMIES[enemy.kind];
  const attack = nextAttack(enemy, weapon);
  const progress = 1 - enemy.reloadTicks / weapon.windUpTicks;
  const lines = LINES[attack.kind];
  // A ring leaves along the heading that the enemy will have turned to by then.
  context.rotate(
    attack.kind === 'ring' ? enemy.heading + spin * enemy.reloadTicks * TICK_SECONDS : enemy.aim,
  );
  if (attack.kind === 'dash')
    return paintLane(painter, hull.radius + DASH_LENGTH, hull.radius, progress);
  painter.strokeWith('rose', lines?.width ?? 3, 0.25 + 0.6 * progress);
  if (!lines) return paintBrackets(painter, hull.radius + 26 - 20 * progress);
  const end = hull.radius + lines.length * Math.min(1, 0.3 + progress * 2);
  context.beginPath();
  for (const offset of shotOffsets(attack)) {
    context.moveTo(Math.cos(offset) * hull.radius, Math.sin(offset) * hull.radius);
    context.lineTo(Math.cos(offset) * end, Math.sin(offset) * end);
  }
  context.stroke();
}

export function drawWindUp(wrapped: WrappedPainter, enemy: Enemy): void {
  wrapped.draw(enemy, 0, LANCE.range, paintWindUp, enemy);
}
