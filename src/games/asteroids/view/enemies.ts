import type { Painter } from '../../../engine/render/painter';
import type { WrappedPainter } from '../../../engine/render/wrapped';
import { itemAt } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { fullHealth } from '../rules/enemies';
import { ENEMY_HULLS } from '../rules/hulls';
import type { Enemy, State } from '../rules/state';
import { ENEMIES, ENEMY } from '../rules/tuning';
import { TEXT } from '../text';
import { ENEMY_CRAFT, HALO, paintSprite } from './craft';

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

/** Brackets close in on the enemy's ghost, under its name. */
function drawWarning(painter: Painter, enemy: Enemy): void {
  const { x, y, kind } = enemy;
  const left = enemy.warningTicks / ENEMY.warningTicks;
  const radius = ENEMY_HULLS[kind].radius + 8;
  painter.place(x, y, enemy.heading);
  painter.stamp(ENEMY_CRAFT[kind], 0, 0, 0.45 - 0.35 * left);
  painter.place(x, y, left * 4);
  painter.strokeWith('rose', 2.5);
  paintBrackets(painter, radius + 50 * left * left);

  const { isTurned } = painter.camera;
  const rise = radius + 18 + 50 * left * left;
  painter.fillWith('rose');
  painter.text(TEXT.enemies[kind].name, isTurned ? x + rise : x, isTurned ? y : y - rise, 17);
}

/** An arc round a damaged enemy. Shared, so that a frame makes no garbage. */
const gauge = { radius: 0, share: 0 };

function paintGauge(painter: Painter, { radius, share }: typeof gauge): void {
  painter.strokeWith('gold', 2.5, 0.85);
  painter.ring(0, 0, radius, share);
}

export function drawEnemies(painter: Painter, wrapped: WrappedPainter, state: State): void {
  for (let index = 0; index < state.enemies.length; index++) {
    const enemy = itemAt(state.enemies, index);
    const { kind } = enemy;
    if (enemy.warningTicks > 0) {
      drawWarning(painter, enemy);
      continue;
    }
    const radius = ENEMY_HULLS[kind].radius + HALO;
    const heading = enemy.heading - ENEMIES[kind].spin * (1 - wrapped.alpha) * TICK_SECONDS;
    wrapped.draw(enemy, heading, radius, paintSprite, ENEMY_CRAFT[kind]);
    gauge.share = enemy.health / fullHealth(kind, state.round);
    gauge.radius = radius - HALO / 2;
    if (gauge.share < 1) wrapped.draw(enemy, -painter.camera.rotation, radius, paintGauge, gauge);
  }
}
