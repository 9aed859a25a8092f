import { drawTimer, expiryAlpha } from '../../../engine/render/badge';
import type { Painter } from '../../../engine/render/painter';
import { drawnY } from '../../../engine/sim/body';
import type { Frame } from '../../game-surface';
import { facing, goalX } from '../rules/court';
import { hasPower, keepOnCourt } from '../rules/paddle';
import type { Input } from '../rules/signals';
import { POWERS, type Paddle, type State } from '../rules/state';
import { PADDLE, POWER_TICKS } from '../rules/tuning';
import type { Pulse } from './pulse';
import { BADGES, drawPaddleShape, SEAT_COLORS } from './shapes';

const RECOIL = 7;
const TIMER_GAP = 36;

/** Ribs in the thumb zone that move with the paddle: they show whose it is, and where to hold. */
function drawGrip(painter: Painter, state: State, paddle: Paddle, y: number): void {
  const x = goalX(state.field, paddle.seat) - (facing(paddle.seat) * goalX(state.field, 0)) / 2;
  const { context } = painter;
  painter.strokeWith(SEAT_COLORS[paddle.seat], 3, 0.35);
  context.beginPath();
  for (let rib = -1; rib <= 1; rib++) {
    context.moveTo(x - 8, y + rib * 9);
    context.lineTo(x + 8, y + rib * 9);
  }
  context.stroke();
}

function drawPowers(painter: Painter, state: State, paddle: Paddle): void {
  const { powerTicks } = paddle;
  if (powerTicks.shield > 0) {
    const alpha = expiryAlpha(powerTicks.shield);
    painter.strokeWith('gold', PADDLE.halfThickness * 2, 0.16 * alpha);
    painter.line(paddle.x, 0, paddle.x, state.field.height);
    painter.strokeWith('gold', 2.5, alpha);
    painter.line(paddle.x, 0, paddle.x, state.field.height);
  }
  // On the court, where no thumb or score covers them.
  const x = paddle.x + facing(paddle.seat) * 40;
  let y = state.field.height - TIMER_GAP;
  for (const power of POWERS) {
    if (powerTicks[power] === 0) continue;
    drawTimer(painter, BADGES[power], x, y, powerTicks[power], POWER_TICKS[power]);
    y -= TIMER_GAP;
  }
}

/** A line along the face of a paddle that will smash or hook the ball. */
function drawCharge(painter: Painter, state: State, paddle: Paddle, x: number, y: number): void {
  const isSmash = hasPower(state, paddle, 'smash');
  if (!isSmash && !hasPower(state, paddle, 'curve')) return;
  const { context } = painter;
  const reach = paddle.halfLength * 0.8;
  const forward = facing(paddle.seat);
  const faceX = x + forward * (PADDLE.halfThickness + 4);
  painter.strokeWith(isSmash ? 'coral' : 'violet', 2.5);
  context.beginPath();
  context.moveTo(faceX, y - reach);
  context.quadraticCurveTo(faceX + (isSmash ? 0 : forward * 12), y, faceX, y + reach);
  context.stroke();
}

export function drawPaddle(
  painter: Painter,
  state: State,
  paddle: Paddle,
  hit: Pulse,
  frame: Frame<Input>,
): void {
  const { seat, halfLength } = paddle;
  const drag = frame.pending?.[seat].drag ?? 0;
  const y = keepOnCourt(state.field, paddle, drawnY(paddle, frame.alpha) + drag);
  if (seat === 0 || !state.opponent) drawGrip(painter, state, paddle, y);
  drawPowers(painter, state, paddle);
  if (halfLength === 0) return;

  // A hit knocks it back and flattens it, and it springs out once past its rest.
  const spring = hit.level ** 2 * Math.cos((1 - hit.level) * 7);
  const x = paddle.x - facing(seat) * RECOIL * spring;
  const halfWidth = PADDLE.halfThickness * (1 - 0.25 * spring);
  drawPaddleShape(painter, seat, x, y, halfWidth, halfLength * (1 + 0.1 * spring));
  drawCharge(painter, state, paddle, x, y);
}
