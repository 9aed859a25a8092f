// Rings to fly to: the lesson's, and the one round a partner's wreck.
import type { Labels } from '../../../engine/render/labels';
import type { Painter } from '../../../engine/render/painter';
import type { WrappedPainter } from '../../../engine/render/wrapped';
import { at } from '../../../engine/sim/list';
import { lessonSpot } from '../rules/lesson';
import { canBeRevived } from '../rules/respawn';
import type { Ship, State } from '../rules/state';
import { LESSON, REVIVE } from '../rules/tuning';
import { t } from '../text';
import { seatColor, shipSprite } from './craft';
import { paintBrackets } from './warnings';

export function drawLesson(painter: Painter, state: State): void {
  if (state.lesson !== 'fly' && state.lesson !== 'shoot') return;
  const { x, y } = lessonSpot(state);
  const radius = LESSON.ringRadius * (0.9 + 0.06 * Math.sin(state.tick / 20));
  painter.place(x, y, state.tick / 90);
  painter.glow(0, 0, radius * 1.8, 'gold', 0.4);
  painter.strokeWith('gold', 5);
  if (state.lesson === 'fly') painter.ring(0, 0, radius);
  else paintBrackets(painter, radius);
}

function paintWreck(painter: Painter, { ship, seat }: { ship: Ship; seat: number }): void {
  painter.glow(0, 0, REVIVE.radius, seatColor(seat), 0.7);
  painter.stamp(shipSprite(ship, seat), 0, 0, 0.65);
  painter.strokeWith(seatColor(seat), 4);
  painter.ring(0, 0, REVIVE.radius);
  painter.strokeWith(seatColor(seat), 11);
  if (ship.reviveTicks > 0) painter.ring(0, 0, REVIVE.radius, ship.reviveTicks / REVIVE.ticks);
}

/** Each player is told what to do, on their own side of the ring and their own way up. */
export function drawWreck(
  painter: Painter,
  wrapped: WrappedPainter,
  labels: Labels,
  state: State,
  seat: number,
): void {
  const ship = at(state.ships, seat);
  if (!canBeRevived(state, ship)) return;
  wrapped.draw(ship, ship.heading, REVIVE.radius, paintWreck, { ship, seat });
  const { camera } = painter;
  for (const reader of state.ships.keys()) {
    const offset = (REVIVE.radius + 26) * (reader === 0 ? 1 : -1);
    labels.drawOnPlate(
      t(reader === seat ? 'revive.wait' : 'revive.help'),
      camera.below(ship, offset),
      seatColor(reader),
      camera.isTurned ? reader * Math.PI : 0,
    );
  }
}
