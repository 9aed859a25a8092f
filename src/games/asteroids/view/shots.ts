// Bullets and missiles, the player's and the enemy's.
import type { Color } from '../../../engine/render/colors';
import { MISSILE_RADIUS, paintMissile } from '../../../engine/render/missile';
import type { Painter, Sprite } from '../../../engine/render/painter';
import type { Trails } from '../../../engine/render/trail';
import type { Paint, WrappedPainter } from '../../../engine/render/wrapped';
import { drawnX, drawnY } from '../../../engine/sim/body';
import type { Missile } from '../../../engine/sim/homing';
import { FULL_TURN } from '../../../engine/sim/math';
import { outlineOf } from '../rules/hulls';
import { targetOf } from '../rules/missiles';
import { nearestShip } from '../rules/space';
import type { Bullet, State } from '../rules/state';
import { GUN } from '../rules/tuning';
import { paintSprite, seatColor } from './craft';
import { paintBrackets } from './enemies';

/** A bullet is drawn as the streak that it flies in this time. */
const STREAK_SECONDS = 0.025;
const THREAT_MARK_RADIUS = 42;

/** Round, so that shape as well as colour tells them from the players' streaks. */
const ENEMY_SHOT: Sprite = {
  width: 22,
  height: 22,
  paint(context, palette) {
    context.strokeStyle = `${palette.rose}40`;
    context.fillStyle = palette.rose;
    context.lineWidth = 9;
    context.arc(0, 0, 4.5, 0, FULL_TURN);
    context.stroke();
    context.fill();
  },
};

/** One path for a player's bullets, stroked twice: a halo and a core. */
function drawBullets(painter: Painter, bullets: Bullet[], seat: number, alpha: number): void {
  const { context } = painter;
  let color: Color | undefined;
  for (const bullet of bullets) {
    if (bullet.seat !== seat) continue;
    if (!color) context.beginPath();
    color = bullet.isPiercing ? 'violet' : seatColor(seat);
    // It grows out of the nose, and shrinks as it runs out.
    const length = Math.min(1, bullet.lifeTicks / 12, (GUN.lifeTicks - bullet.lifeTicks) / 6);
    const seconds = STREAK_SECONDS * length * (bullet.isPiercing ? 2 : 1);
    const x = drawnX(bullet, alpha);
    const y = drawnY(bullet, alpha);
    context.moveTo(x, y);
    context.lineTo(x - bullet.velocityX * seconds, y - bullet.velocityY * seconds);
  }
  if (!color) return;
  painter.strokeWith(color, 8, 0.18);
  context.stroke();
  painter.strokeWith(color, 3);
  context.stroke();
}

export function drawShots(painter: Painter, wrapped: WrappedPainter, state: State): void {
  painter.world();
  for (const seat of state.ships.keys()) {
    drawBullets(painter, state.bullets, seat, wrapped.alpha);
  }
  for (const shot of state.enemyShots) {
    wrapped.draw(shot, 0, ENEMY_SHOT.width / 2, paintSprite, ENEMY_SHOT);
  }
}

const MISSILE_PAINTS: Record<'gold' | 'rose', Paint<Missile>> = {
  gold: (painter, missile) => paintMissile(painter, missile, 'gold'),
  rose: (painter, missile) => paintMissile(painter, missile, 'rose'),
};

export function drawMissiles(
  painter: Painter,
  wrapped: WrappedPainter,
  trails: Trails,
  missiles: readonly Missile[],
  color: keyof typeof MISSILE_PAINTS,
  seconds: number,
): void {
  const { alpha } = wrapped;
  for (const missile of missiles) {
    const trail = trails.follow(missile, drawnX(missile, alpha), drawnY(missile, alpha), seconds);
    trail.draw(painter, color, 3.5);
    wrapped.draw(missile, missile.heading, MISSILE_RADIUS, MISSILE_PAINTS[color], missile);
  }
}

/** Brackets round whatever a missile is after. They tighten when it locks on. */
export function drawLocks(painter: Painter, wrapped: WrappedPainter, state: State): void {
  const turn = state.tick / 40;
  for (const missile of state.missiles) {
    const target = targetOf(state, missile);
    if (!target) continue;
    const radius = outlineOf(target).radius + (missile.isLocked ? 5 : 11);
    painter.strokeWith('gold', 2);
    wrapped.draw(target, turn, radius, paintBrackets, radius);
  }
  for (const missile of state.enemyMissiles) {
    const ship = nearestShip(state, missile);
    if (!ship) continue;
    const radius = THREAT_MARK_RADIUS - (missile.isLocked ? 6 : 0);
    painter.strokeWith('rose', missile.isLocked ? 3.5 : 2);
    wrapped.draw(ship, -turn, radius, paintBrackets, radius);
  }
}
