// The paddle, the balls and all else that moves.
import type { Frame } from '../../../contract/view';
import { drawBadge } from '../../../engine/render/badge';
import { NEAR_BLACK, type Color } from '../../../engine/render/colors';
import { paintMissile } from '../../../engine/render/missile';
import { drawPaddlePattern } from '../../../engine/render/paddle-pattern';
import type { Painter } from '../../../engine/render/painter';
import type { Trails } from '../../../engine/render/trail';
import { drawnX, drawnY } from '../../../engine/sim/body';
import { currentLocale } from '../../../i18n/translate';
import { comboOf } from '../rules/combo';
import { keepInside } from '../rules/court';
import type { Input } from '../rules/input';
import { isOn, modified } from '../rules/modifiers';
import type { Ball, State } from '../rules/state';
import { BALL } from '../rules/tuning';
import { t } from '../text/index';
import { PICKUP_BADGES } from './badges';
import { heatColor, heatOf } from './heat';

/** The paddle is drawn this much deeper than its hitbox, to hold the combo. */
const PADDLE_APRON = 5;
const COMBO_SIZE = 16;
const PATCH_HEIGHT = 12;
const AIM_DOTS = 9;
const AIM_SPACING = 19;

/** Dragged, it is drawn where the finger has it now; otherwise between its last two ticks. */
export function drawnPaddleX({ paddle, court }: State, { alpha, pending }: Frame<Input>): number {
  if (!pending || pending.steer !== 0) return drawnX(paddle, alpha);
  return keepInside(court, paddle.x + pending.drag, paddle.halfWidth);
}

/** The combo's words are made again only when it or the language changes. */
const comboLabel = { combo: 0, locale: '', text: '', width: 0 };

/** The combo is written on the paddle, over a line that shrinks as its time runs out. */
function drawCombo(
  painter: Painter,
  state: State,
  x: number,
  y: number,
  width: number,
  color: Color,
): void {
  const combo = comboOf(state);
  if (combo < 2) return;
  const locale = currentLocale();
  if (combo !== comboLabel.combo || locale !== comboLabel.locale) {
    const text = t('paddle.combo', { combo });
    Object.assign(comboLabel, { combo, locale, text, width: painter.textWidth(text, COMBO_SIZE) });
  }
  const timeLeft = Math.min(1, state.comboTicksLeft / modified(state, 'comboTicks'));
  painter.fillWith(heatColor(state));
  painter.pill(x, y + 15, width * 0.8 * timeLeft, 2.5);
  // A plain patch keeps the paddle's pattern from behind the figures.
  painter.fillVivid(color);
  painter.pill(x, y, Math.min(width - 4, comboLabel.width + 10), PATCH_HEIGHT);
  painter.context.fillStyle = NEAR_BLACK;
  painter.text(comboLabel.text, x, y + 1.5, COMBO_SIZE);
}

/** `squash` is 1 at the instant of a hit and springs back through 0. */
export function drawPaddle(painter: Painter, state: State, x: number, squash: number): void {
  const { paddle, timers } = state;
  const width = paddle.halfWidth * 2 * (1 + squash * 0.12);
  const height = (paddle.halfHeight * 2 + PADDLE_APRON) * (1 - squash * 0.35);
  const y = paddle.y + PADDLE_APRON / 2 + squash * 5;
  const color = timers.narrow + timers.cracked > 0 ? 'rose' : heatColor(state);
  if (timers.laser > 0) {
    painter.fillWith('gold');
    painter.pill(x - paddle.halfWidth + paddle.halfHeight, y - 7, 6, 16);
    painter.pill(x + paddle.halfWidth - paddle.halfHeight, y - 7, 6, 16);
  }
  painter.fillVivid(color, 0.2);
  painter.pill(x, y, width + 10, height + 10);
  painter.strokeWith(color, 2);
  painter.pill(x, y, width - 2, height - 2);
  painter.context.stroke();
  painter.place(x, y);
  drawPaddlePattern(painter, width);
  painter.world();
  if (isOn(state, 'stickyTicks')) {
    painter.fillWith('mint');
    painter.pill(x, y - height / 2, width - 14, 6);
  }
  const splitZoneShare = modified(state, 'splitZoneShare');
  if (splitZoneShare > 0) {
    painter.fillWith('ink');
    painter.pill(x, y - height / 2, (width + BALL.radius * 2) * splitZoneShare, 4);
  }
  if (timers.cracked > 0) {
    painter.strokeWith('ground', 2.5);
    painter.line(x - width * 0.36, y - height / 2, x - width * 0.28, y + height / 2);
    painter.line(x + width * 0.36, y - height / 2, x + width * 0.28, y + height / 2);
  }
  drawCombo(painter, state, x, y, width, color);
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
  const color: Color = isFireball ? 'amber' : state.timers.slow > 0 ? 'violet' : heatColor(state);
  const heat = isFireball ? 1 : heatOf(state);
  const trail = trails.follow(ball, x, y, frame.seconds);
  if (isHeld) drawAim(painter, state, ball, x);
  else trail.draw(painter, color, BALL.radius * (0.9 + heat * 0.7), 0.45 + heat * 0.35);
  painter.glow(x, y, 24 + heat * 24, color, 0.7);
  // A rim of the ground's colour keeps it clear of any brick or scenery behind it.
  painter.fillWith('ground', 0.8);
  painter.disc(x, y, BALL.radius + 2);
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
