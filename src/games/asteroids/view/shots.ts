// Bullets and missiles, the player's and the enemy's.
import type { Color } from '../../../engine/render/colors';
import { createFigure } from '../../../engine/render/figure';
import { MISSILE_RADIUS, paintMissile } from '../../../engine/render/missile';
import { toFixedPoint, type Painter, type Sprite } from '../../../engine/render/painter';
import { PLAIN_LOOKS } from '../../../engine/render/looks';
import type { Trails } from '../../../engine/render/trail';
import type { Paint, WrappedPainter } from '../../../engine/render/wrapped';
import { drawnX, drawnY } from '../../../engine/sim/body';
import type { Missile } from '../../../engine/sim/homing';
import { idsOf } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import { outlineOf } from '../rules/hulls';
import { targetOf } from '../rules/missiles';
import { nearestShip } from '../rules/space';
import type { Bullet, State } from '../rules/state';
import { paintSprite, paintZoomed, seatColor, zoomOf } from './craft';
import { paintBrackets } from './warnings';

/** A bullet is drawn as the streak that it flies in this time. */
const STREAK_SECONDS = 0.025;
const THREAT_MARK_RADIUS = 42;

/** Round, so that shape as well as colour tells them from the players' streaks. */
const ENEMY_SHOT: Sprite = {
  width: 26,
  height: 26,
  paint(context, palette) {
    context.strokeStyle = `${palette.rose}40`;
    context.fillStyle = palette.rose;
    context.lineWidth = 11;
    context.arc(0, 0, 6.5, 0, FULL_TURN);
    context.stroke();
    context.fill();
    context.beginPath();
    context.arc(0, 0, 2.8, 0, FULL_TURN);
    context.fillStyle = palette.ground;
    context.fill();
  },
};

type Streak = Exclude<Bullet['kind'], 'bomb'>;

/** Without a colour of its own, a bullet has its player's. */
const STREAKS: Record<Streak, { color?: Color; width: number; length: number }> = {
  shot: { width: 3, length: 1 },
  bolt: { color: 'violet', width: 6, length: 2.2 },
  splinter: { color: 'violet', width: 2, length: 0.7 },
  flame: { color: 'gold', width: 5, length: 2 },
};
const STREAK_KINDS = idsOf(STREAKS);
const BOMB = createFigure(14, [['M0-10 9-5V5L0 10-9 5V-5zM0-4-4 0 0 4 4 0z', 'mint']]);

/** One path for a player's bullets of a kind, stroked twice: a halo and a core. */
function drawBullets(
  painter: Painter,
  bullets: Bullet[],
  seat: number,
  kind: Streak,
  alpha: number,
): void {
  const { context } = painter;
  const { color = seatColor(seat), width, length } = STREAKS[kind];
  let isEmpty = true;
  for (const bullet of bullets) {
    if (bullet.seat !== seat || bullet.kind !== kind) continue;
    if (isEmpty) context.beginPath();
    isEmpty = false;
    // It shrinks as it runs out.
    const seconds =
      STREAK_SECONDS * length * Math.min(1, bullet.lifeTicks / 12) * (bullet.pierces > 0 ? 1.6 : 1);
    const x = drawnX(bullet, alpha);
    const y = drawnY(bullet, alpha);
    context.moveTo(toFixedPoint(x), toFixedPoint(y));
    context.lineTo(
      toFixedPoint(x - bullet.velocityX * seconds),
      toFixedPoint(y - bullet.velocityY * seconds),
    );
  }
  if (isEmpty) return;
  painter.strokeVivid(color, toFixedPoint(width + 5), 0.25);
  context.stroke();
  painter.strokeWith(color, toFixedPoint(width * zoomOf(painter)));
  context.stroke();
}

export function drawShots(painter: Painter, wrapped: WrappedPainter, state: State): void {
  painter.fixedPoint();
  for (const seat of state.ships.keys()) {
    for (const kind of STREAK_KINDS) drawBullets(painter, state.bullets, seat, kind, wrapped.alpha);
  }
  for (const bullet of state.bullets) {
    if (bullet.kind === 'bomb')
      wrapped.draw(bullet, bullet.lifeTicks / 60, BOMB.width / 2, paintSprite, BOMB);
  }
}

export function drawEnemyShots(wrapped: WrappedPainter, state: State): void {
  for (const shot of state.enemyShots) {
    wrapped.draw(shot, 0, ENEMY_SHOT.width / 2, paintZoomed, ENEMY_SHOT);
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
    // The player's pick of trail is for their own missiles, so that an enemy's stands out.
    const { trail: look } = color === 'gold' ? painter.looks : PLAIN_LOOKS;
    trail.draw(painter, color, 3.5, 0.45, look);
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
