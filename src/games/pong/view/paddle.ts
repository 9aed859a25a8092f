import type { Frame } from '../../../contract/view';
import { expiryAlpha } from '../../../engine/render/badge';
import { Labels } from '../../../engine/render/labels';
import { drawPaddlePattern } from '../../../engine/render/paddle-pattern';
import type { Painter } from '../../../engine/render/painter';
import { Pulse } from '../../../engine/render/pulse';
import { drawnY, type Point } from '../../../engine/sim/body';
import { facing } from '../rules/court';
import type { Input } from '../rules/input';
import { keepOnCourt, scaleOf } from '../rules/paddle';
import { hookOf } from '../rules/return';
import { counterOffset, isArmed, isCharged } from '../rules/smash';
import type { Paddle, Seat, State } from '../rules/state';
import { PADDLE, PICKUP } from '../rules/tuning';
import { PaddleShape } from './paddle-shape';
import { readingAngle, seatColor } from './seats';

const RECOIL = 7;
/** How far it leans into a flick. */
const LUNGE = 5;
const CHEVRON_XS = [20, 28];
const LABEL_DRIFT = 40;
const LABEL_SIZE = 22;
/** A label this wide stays on the court wherever its pickup lay. */
const LABEL_WIDTH = 2 * PICKUP.wallMargin;

/** A pattern lies along x, and this paddle along y. */
function drawPattern(painter: Painter, { halfLength }: Paddle): void {
  painter.context.rotate(Math.PI / 2);
  drawPaddlePattern(painter, 2 * halfLength);
  painter.context.rotate(-Math.PI / 2);
}

/** Chevrons ahead of a charged paddle warn the other player, and point the way to flick. */
function drawCharge(painter: Painter, paddle: Paddle): void {
  painter.glow(0, 0, paddle.halfLength * 1.5, 'gold', isArmed(paddle) ? 1 : 0.55);
  painter.strokeWith('gold', 2.5, paddle.flickTicks > 0 && !isArmed(paddle) ? 0.3 : 1);
  for (const x of CHEVRON_XS) painter.chevron(x, 6, 8);
}

function drawShield(painter: Painter, { field }: State, { x, powerTicks }: Paddle): void {
  const alpha = expiryAlpha(powerTicks.shield);
  painter.strokeVivid('gold', PADDLE.halfThickness * 2, 0.25 * alpha);
  painter.line(x, 0, x, field.height);
  painter.strokeWith('gold', 2.5, alpha);
  painter.line(x, 0, x, field.height);
}

/** One seat's paddle, with its shield and its charge. */
export class PaddleView {
  readonly hit = new Pulse(0.32);
  private readonly labelPulse = new Pulse(1.1);
  private readonly labels: Labels;
  private label = '';
  private shape: PaddleShape;

  constructor(
    private readonly painter: Painter,
    private readonly seat: Seat,
  ) {
    this.labels = new Labels(painter, LABEL_SIZE, LABEL_WIDTH);
    this.shape = new PaddleShape(seat, PADDLE.halfLength);
  }

  /** Names a pickup or a shot where it happened. Unlike a pop-up, the name faces the far player too. */
  showLabel({ x, y }: Point, name: string): void {
    this.labelPulse.trigger(x, y);
    this.label = name;
  }

  draw(state: State, frame: Frame<Input>): void {
    const { painter, seat } = this;
    const paddle = state.paddles[seat];
    const drag = frame.pending?.[seat].drag ?? 0;
    const y = keepOnCourt(state.field, paddle, drawnY(paddle, frame.alpha) + drag);
    if (paddle.powerTicks.shield > 0) drawShield(painter, state, paddle);
    if (this.labelPulse.level > 0) this.drawLabel(state);
    if (paddle.halfLength > 0) this.drawBody(state, paddle, y);
    painter.world();
    this.hit.fade(frame.seconds);
    this.labelPulse.fade(frame.seconds);
  }

  private drawBody(state: State, paddle: Paddle, y: number): void {
    const { painter, seat } = this;
    const { context } = painter;
    const { halfLength } = paddle;
    const markShare = counterOffset(paddle);
    if (halfLength !== this.shape.halfLength || markShare !== this.shape.markShare) {
      this.shape = new PaddleShape(seat, halfLength, markShare);
    }
    // A hit knocks it back and flattens it, and it overshoots once as it springs back.
    const { level } = this.hit;
    const spring = level ** 2 * Math.cos((1 - level) * 7);
    const lean = (isArmed(paddle) ? LUNGE : 0) - RECOIL * spring;
    painter.place(paddle.x + facing(seat) * lean, y, seat * Math.PI);
    if (level > 0) context.scale(1 - 0.25 * spring, 1 + 0.1 * spring);
    this.shape.draw(painter, isArmed(paddle) ? 'gold' : seatColor(state, seat));
    if (seat === 0) drawPattern(painter, paddle);

    if (isCharged(paddle)) drawCharge(painter, paddle);

    // A line along its face warns of a faster return, and a bow of a curveball.
    const isFast = scaleOf(paddle, 'returnSpeed') > 1;
    if (!isFast && hookOf(state, paddle) === 0) return;
    const faceX = PADDLE.halfThickness + 4;
    painter.strokeWith(isFast ? 'coral' : 'violet', 2.5);
    context.beginPath();
    context.moveTo(faceX, -0.8 * halfLength);
    context.quadraticCurveTo(isFast ? faceX : faceX + 12, 0, faceX, 0.8 * halfLength);
    context.stroke();
  }

  private drawLabel(state: State): void {
    const { painter, seat, label } = this;
    const { x, y, level } = this.labelPulse;
    const driftedX = x - facing(seat) * LABEL_DRIFT * (1 - level ** 2);
    painter.fillWith(seatColor(state, seat), Math.min(1, level * 2));
    this.labels.draw(label, { x: driftedX, y }, 1, readingAngle(painter, state, seat));
  }
}
