import type { Painter } from '../../../engine/render/painter';
import type { WrappedPainter } from '../../../engine/render/wrapped';
import { FULL_TURN } from '../../../engine/sim/math';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { ENEMIES } from '../content/enemies';
import { fullHealth } from '../rules/enemies';
import type { Enemy, State } from '../rules/state';
import { ENEMY } from '../rules/tuning';
import { t } from '../text';
import { ENEMY_CRAFT, HALO, paintSprite } from './craft';
import type { Labels } from './labels';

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

/** A faint picture of a coming enemy, with its name above and brackets that close in. */
function drawWarning(painter: Painter, names: Labels, enemy: Enemy): void {
  const { x, y, kind } = enemy;
  const shareLeft = enemy.warningTicks / ENEMY.warningTicks;
  const radius = ENEMIES[kind].hull.radius + 8;
  painter.place(x, y, enemy.heading);
  painter.stamp(ENEMY_CRAFT[kind], 0, 0, 0.45 - 0.35 * shareLeft);
  painter.place(x, y, shareLeft * 4);
  painter.strokeWith('rose', 2.5);
  paintBrackets(painter, radius + 50 * shareLeft * shareLeft);

  const { isTurned } = painter.camera;
  const rise = radius + 18 + 50 * shareLeft * shareLeft;
  painter.fillWith('rose');
  names.draw(painter, t(`enemy.${kind}.name`), isTurned ? { x: x + rise, y } : { x, y: y - rise });
}

/** The health arc round a damaged enemy. One object is reused, to avoid garbage in each frame. */
const gauge = { radius: 0, share: 0 };

function paintGauge(painter: Painter, { radius, share }: typeof gauge): void {
  painter.strokeWith('gold', 2.5, 0.85);
  painter.ring(0, 0, radius, share);
}

export function drawEnemies(
  painter: Painter,
  wrapped: WrappedPainter,
  names: Labels,
  state: State,
): void {
  for (const enemy of state.enemies) {
    const { kind } = enemy;
    if (enemy.warningTicks > 0) {
      drawWarning(painter, names, enemy);
      continue;
    }
    const radius = ENEMIES[kind].hull.radius + HALO;
    const heading = enemy.heading - ENEMIES[kind].spin * (1 - wrapped.alpha) * TICK_SECONDS;
    wrapped.draw(enemy, heading, radius, paintSprite, ENEMY_CRAFT[kind]);
    gauge.share = enemy.health / fullHealth(kind, state.round);
    gauge.radius = radius - HALO / 2;
    if (gauge.share < 1) wrapped.draw(enemy, -painter.camera.rotation, radius, paintGauge, gauge);
  }
}
