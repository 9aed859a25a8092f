import type { Labels } from '../../../engine/render/labels';
import type { Painter } from '../../../engine/render/painter';
import type { WrappedPainter } from '../../../engine/render/wrapped';
import { at } from '../../../engine/sim/list';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { ENEMIES } from '../content/enemies';
import { fullHealth } from '../rules/arrivals';
import { isWindingUp } from '../rules/attacks';
import { isArmoured, isBoss } from '../rules/bosses';
import type { Enemy, State } from '../rules/state';
import { ENEMY_CRAFT, HALO, paintBow, paintFire, paintSprite } from './craft';
import { drawArrival, drawWindUp } from './warnings';

const AURA_RADIUS = 190;
const CORE_RADIUS = 24;
const PULL = { rings: 3, radius: 210, ticks: 260 };
const TAIL_LENGTH = 130;

/** The health arc round a damaged enemy. One object is reused, to avoid garbage in each frame. */
const gauge = { radius: 0, share: 0 };

function paintGauge(painter: Painter, { radius, share }: typeof gauge): void {
  painter.strokeWith('gold', 2.5, 0.85);
  painter.ring(0, 0, radius, share);
}

/** Rings that fall inwards. */
function paintPull(painter: Painter, { ageTicks }: Enemy): void {
  for (let ring = 0; ring < PULL.rings; ring++) {
    const fallen = (ageTicks / PULL.ticks + ring / PULL.rings) % 1;
    painter.strokeWith('violet', 1 + 2 * fallen, 0.6 * fallen);
    painter.ring(0, 0, 20 + PULL.radius * (1 - fallen * fallen));
  }
}

function paintTail(painter: Painter, { kind }: Enemy): void {
  paintFire(painter, TAIL_LENGTH, ENEMIES[kind].hull.radius);
}

function paintFrontShield(painter: Painter, { kind }: Enemy): void {
  const { hull, shieldAngle = 0 } = ENEMIES[kind];
  painter.strokeWith('sky', 5);
  paintBow(painter, hull.radius + 5, shieldAngle);
}

function paintAura(painter: Painter, { kind }: Enemy): void {
  painter.glow(0, 0, AURA_RADIUS, ENEMIES[kind].markings.color, 0.35);
}

/** While parts are left, a boss's core lies under a shield. */
export function paintShutCore(painter: Painter): void {
  painter.fillVivid('sky', 0.3);
  painter.disc(0, 0, CORE_RADIUS);
  painter.strokeWith('sky', 4);
  painter.context.stroke();
  painter.line(-CORE_RADIUS, 0, CORE_RADIUS, 0);
  painter.line(0, -CORE_RADIUS, 0, CORE_RADIUS);
}

function paintOpenCore(painter: Painter, { ageTicks }: Enemy): void {
  const pulse = 1 + 0.1 * Math.sin(ageTicks / 14);
  painter.glow(0, 0, CORE_RADIUS * 2.6 * pulse, 'gold');
  painter.fillVivid('gold');
  painter.disc(0, 0, CORE_RADIUS * 0.75 * pulse);
}

function drawBeneath(wrapped: WrappedPainter, enemy: Enemy): void {
  const { pull, isCrushing } = ENEMIES[enemy.kind];
  if (isBoss(enemy)) wrapped.draw(enemy, 0, 0, paintAura, enemy);
  if (pull) wrapped.draw(enemy, 0, PULL.radius, paintPull, enemy);
  if (isCrushing) wrapped.draw(enemy, enemy.heading, TAIL_LENGTH, paintTail, enemy);
  if (isWindingUp(enemy)) drawWindUp(wrapped, enemy);
}

function drawBody(painter: Painter, wrapped: WrappedPainter, state: State, enemy: Enemy): void {
  const { kind } = enemy;
  const { hull, spin, shieldAngle } = ENEMIES[kind];
  const radius = hull.radius + HALO;
  const heading = enemy.heading - spin * (1 - wrapped.alpha) * TICK_SECONDS;
  wrapped.draw(enemy, heading, radius, paintSprite, ENEMY_CRAFT[kind]);
  if (shieldAngle && !isWindingUp(enemy))
    wrapped.draw(enemy, heading, radius, paintFrontShield, enemy);
  if (isBoss(enemy)) {
    return wrapped.draw(
      enemy,
      heading,
      radius,
      isArmoured(state, enemy) ? paintShutCore : paintOpenCore,
      enemy,
    );
  }
  gauge.share = enemy.health / fullHealth(kind, state.round);
  gauge.radius = ENEMIES[kind].role === 'part' ? 12 : radius - HALO / 2;
  if (gauge.share < 1) wrapped.draw(enemy, -painter.camera.rotation, radius, paintGauge, gauge);
}

export function drawEnemies(
  painter: Painter,
  wrapped: WrappedPainter,
  names: Labels,
  state: State,
): void {
  const { enemies } = state;
  for (const enemy of enemies) if (enemy.warningTicks === 0) drawBeneath(wrapped, enemy);
  // Backwards, so that a boss covers the roots of its parts.
  for (let index = enemies.length - 1; index >= 0; index--) {
    const enemy = at(enemies, index);
    if (enemy.warningTicks === 0) drawBody(painter, wrapped, state, enemy);
  }
  // Only the newest is named, and only until one has been shot down: words must not crowd play.
  const newest = enemies.at(-1);
  for (const enemy of enemies) {
    if (enemy.warningTicks === 0) continue;
    const isStranger =
      enemy === newest && state.counts[enemy.kind] === 0 && !ENEMIES[enemy.kind].isCrushing;
    drawArrival(painter, wrapped, enemy, isStranger ? names : undefined);
  }
}
