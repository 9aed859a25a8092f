// The paddle, the balls and all else that moves.
import type { Frame } from '../../../contract/view';
import { drawBadge } from '../../../engine/render/badge';
import type { Color } from '../../../engine/render/colors';
import { paintMissile } from '../../../engine/render/missile';
import type { Painter } from '../../../engine/render/painter';
import type { Trails } from '../../../engine/render/trail';
import { drawnX, drawnY } from '../../../engine/sim/body';
import { keepInside } from '../rules/court';
import type { Input } from '../rules/input';
import { isOn, modified } from '../rules/modifiers';
import type { Ball, State } from '../rules/state';
import { BALL } from '../rules/tuning';
import { PICKUP_BADGES } from './badges';

const AIM_DOTS = 9;
const AIM_SPACING = 19;

/** Dragged, it is drawn where the finger has it now; otherwise between its last two ticks. */
export function drawnPaddleX({ paddle, court }: State, { alpha, pending }: Frame<Input>): number {
  if (!pending || pending.steer !== 0) return drawnX(paddle, alpha);
  return keepInside(court, paddle.x + pending.drag, paddle.halfWidth);
}

/** `squash` is 1 at the instant of a hit and springs back through 0. */
export function drawPaddle(painter: Painter, state: State, x: number, squash: number): void {
  const { paddle, timers } = state;
  const width = paddle.halfWidth * 2 * (1 + squash * 0.12);
  const height = paddle.halfHeight * 2 * (1 - squash * 0.35);
  const y = paddle.y + squash * 5;
  const color = timers.narrow > 0 ? 'rose' : 'coral';
  if (timers.laser > 0) {
    painter.fillWith('gold');
    painter.pill(x - paddle.halfWidth + paddle.halfHeight, y - 7, 6, 16);
    painter.pill(x + paddle.halfWidth - paddle.halfHeight, y - 7, 6, 16);
  }
  painter.fillWith(color, 0.16);
  painter.pill(x, y, width + 10, height + 10);
  painter.fillWith(color);
  painter.pill(x, y, width, height);
  if (isOn(state, 'stickyTicks')) {
    painter.fillWith('mint');
    painter.pill(x, y - height / 2, width - 14, 6);
  }
  const splitZoneShare = modified(state, 'splitZoneShare');
  if (splitZoneShare > 0) {
    painter.fillWith('ground', 0.7);
    painter.pill(x, y, (width + BALL.radius * 2) * splitZoneShare, 5);
  }
}

/** Dots along the way that a held ball will go, off a side wall if need be. */
function drawAim(painter: Painter, { court }: State, ball: Ball, fromX: number): void {
  for (let dot = 1; dot <= AIM_DOTS; dot++) {
    const distance = dot * AIM_SPACING * court.speedScale + 6;
    const straightX = fromX + ball.directionX * distance;
    const x = 2 * keepInside(court, straightX, BALL.radius) - straightX;
    painter.fillWith('ink', 0.75 * (1 - dot / (AIM_DOTS + 2)));
    painter.disc(x, ball.y + ball.directionY * distance, 2.4);
  }
}

export function drawBall(
  painter: Painter,
  state: State,
  ball: Ball,
  trails: Trails,
  frame: Frame<Input>,
): void {
  const isHeld = ball.holdTicks > 0;
  const isFireball = isOn(state, 'fireball');
  const x = isHeld
    ? ball.x - state.paddle.x + drawnPaddleX(state, frame)
    : drawnX(ball, frame.alpha);
  const y = drawnY(ball, frame.alpha);
  const color: Color = isFireball ? 'amber' : state.timers.slow > 0 ? 'violet' : 'coral';
  const trail = trails.follow(ball, x, y, frame.seconds);
  if (isHeld) drawAim(painter, state, ball, x);
  else
    trail.draw(painter, color, BALL.radius * (isFireball ? 1.6 : 0.95), isFireball ? 0.75 : 0.45);
  painter.glow(x, y, isFireball ? 44 : 26, color, 0.7);
  painter.fillWith(isFireball ? 'gold' : 'ink');
  painter.disc(x, y, BALL.radius + (isFireball ? 1.5 : 0));
}

export function drawPickupsAndShots(painter: Painter, state: State, alpha: number): void {
  for (const pickup of state.pickups) {
    drawBadge(painter, PICKUP_BADGES[pickup.kind], drawnX(pickup, alpha), drawnY(pickup, alpha));
  }
  for (const bolt of state.bolts) {
    const y = drawnY(bolt, alpha);
    painter.strokeWith('gold', 3.5);
    painter.line(bolt.x, y, bolt.x, y + 14);
  }
  for (const missile of state.missiles) {
    painter.place(drawnX(missile, alpha), drawnY(missile, alpha), missile.heading);
    paintMissile(painter, missile, 'violet');
  }
  painter.world();
}
