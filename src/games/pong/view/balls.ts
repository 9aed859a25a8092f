import type { Frame } from '../../../contract/view';
import type { Painter } from '../../../engine/render/painter';
import { Trails } from '../../../engine/render/trail';
import { drawnX, drawnY } from '../../../engine/sim/body';
import { clamp, FULL_TURN, magnitude } from '../../../engine/sim/math';
import { serveSpeed } from '../rules/ball';
import { defenderOf, fogClearance } from '../rules/court';
import type { Ball, State } from '../rules/state';
import { BALL, SERVE, SPIN } from '../rules/tuning';
import { CIRCLE_RADIUS } from './court';
import { seatColor } from './seats';
import { drawTimingRing } from './smash-timing';

const FOG_FADE_LENGTH = 24;

/** Chevrons point the way that the serve will go, and the centre circle counts down to it. */
export function drawServe(painter: Painter, state: State, ball: Ball): void {
  const color = seatColor(state, defenderOf(ball));
  const shareLeft = Math.min(1, state.waitTicks / SERVE.waitTicks);
  painter.strokeWith(color, 3, 0.8);
  painter.ring(ball.x, ball.y, CIRCLE_RADIUS, shareLeft);
  painter.place(ball.x, ball.y, Math.atan2(ball.velocityY, ball.velocityX));
  for (let chevron = 0; chevron < 3; chevron++) {
    painter.strokeWith(color, 3, shareLeft < 1 - chevron / 3 ? 1 : 0.55);
    painter.chevron(19 + chevron * 9, 5, 6);
  }
  painter.world();
}

/** Two arcs circle a spinning ball, to warn that it will bend. */
function drawSpinArcs(painter: Painter, ball: Ball, x: number, y: number, alpha: number): void {
  const strength = Math.min(1, Math.abs(ball.spin) / SPIN.full);
  if (strength < 0.25) return;
  painter.strokeWith('ink', 1.8, 0.8 * strength * alpha);
  for (let arc = 0; arc < 2; arc++) {
    painter.place(x, y, Math.sign(ball.spin) * (x / 26) + (arc * FULL_TURN) / 2);
    painter.ring(0, 0, BALL.radius + 5, 0.24);
  }
}

/** Rings trail a smash, in the ball's own coordinates. */
function drawShockRings(painter: Painter, alpha: number): void {
  const { context } = painter;
  for (let ring = 1; ring <= 3; ring++) {
    painter.strokeVivid('gold', 2, alpha * (1 - ring / 4));
    context.beginPath();
    context.ellipse(-22 * ring, 0, 3 + ring, 10 + 4 * ring, 0, 0, FULL_TURN);
    context.stroke();
  }
}

/** A ball with a trail in the colour of whoever hit it last. `size` is 1 once it has grown in. */
export function drawBall(
  painter: Painter,
  state: State,
  ball: Ball,
  trails: Trails,
  size: number,
  frame: Frame<unknown>,
): void {
  const x = drawnX(ball, frame.alpha);
  const y = drawnY(ball, frame.alpha);
  const trail = trails.follow(ball, x, y, frame.seconds);
  const isWaiting = state.phase === 'serve';
  const alpha = isWaiting ? 1 : clamp(fogClearance(state, x) / FOG_FADE_LENGTH, 0, 1);
  const hitterColor = ball.hitter === null ? 'dim' : seatColor(state, ball.hitter);
  const color = ball.isSmash ? 'gold' : hitterColor;
  const speed = isWaiting ? 0 : magnitude(ball.velocityX, ball.velocityY);
  const extraPace = clamp(speed / serveSpeed(state.field) - 1, 0, 2);
  trail.draw(
    painter,
    color,
    BALL.radius * (ball.isSmash ? 1.5 : 1),
    (0.45 + 0.12 * extraPace) * alpha,
  );
  painter.glow(x, y, (26 + 8 * extraPace) * size, color, 0.65 * alpha);

  // Speed stretches it along its path.
  const radius = BALL.radius * size;
  painter.place(x, y, Math.atan2(ball.velocityY, ball.velocityX));
  painter.fillWith('ink', alpha);
  painter.pill(-2 * extraPace, 0, 2 * radius + 4 * extraPace, 2 * radius);
  if (ball.isSmash) drawShockRings(painter, alpha);
  drawTimingRing(painter, state, ball, alpha);
  drawSpinArcs(painter, ball, x, y, alpha);
  painter.world();
}
