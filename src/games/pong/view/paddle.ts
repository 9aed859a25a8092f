import type { Frame } from '../../../contract/view';
import { drawTimer, expiryAlpha } from '../../../engine/render/badge';
import type { Painter } from '../../../engine/render/painter';
import { fitText, type TextBlock } from '../../../engine/render/text';
import { drawnY, type Point } from '../../../engine/sim/body';
import { at } from '../../../engine/sim/list';
import { POWER_IDS, POWERS } from '../content/powers';
import { facing, goalX } from '../rules/court';
import type { Input } from '../rules/input';
import { hasPower, keepOnCourt } from '../rules/paddle';
import type { Paddle, Seat, State } from '../rules/state';
import { COURT, PADDLE, PICKUP } from '../rules/tuning';
import { Pulse } from './pulse';
import { BADGES, PaddleShape, readingAngle, SEAT_COLORS } from './shapes';

const RECOIL = 7;
const TIMER_GAP = 36;
const LABEL_DRIFT = 40;
const LABEL_SIZE = 22;
/** A label this wide stays on the court wherever its pickup lay. */
const LABEL_WIDTH = 2 * PICKUP.wallMargin;

/** One seat's paddle, with the grip behind it and the powers that it holds. */
export class PaddleView {
  readonly hit = new Pulse(0.32);
  private readonly labelPulse = new Pulse(1.1);
  private label: TextBlock = { lines: [], size: LABEL_SIZE };
  private shape: PaddleShape;
  /** Ribs in the thumb zone that move with the paddle: they show where to hold. */
  private readonly grip = new Path2D('M-8-9H8M-8 0H8M-8 9H8');

  constructor(
    private readonly painter: Painter,
    private readonly seat: Seat,
  ) {
    this.shape = new PaddleShape(seat, PADDLE.halfLength);
  }

  /** Names a pickup where it was won. Unlike a pop-up, the name faces the far player too. */
  showPickupLabel({ x, y }: Point, name: string): void {
    this.labelPulse.trigger(x, y);
    this.label = fitText(this.painter, name, LABEL_SIZE, LABEL_WIDTH);
  }

  draw(state: State, frame: Frame<Input>): void {
    const { painter, seat } = this;
    const paddle = state.paddles[seat];
    const drag = frame.pending?.[seat].drag ?? 0;
    const y = keepOnCourt(state.field, paddle, drawnY(paddle, frame.alpha) + drag);
    this.drawPowers(state, paddle);
    if (this.labelPulse.level > 0) this.drawPickupLabel(state);
    if (seat === 0 || !state.opponent) {
      const behind = COURT.paddleToGoal + goalX(state.field, 0) / 2;
      painter.place(paddle.x - facing(seat) * behind, y);
      painter.strokeWith(SEAT_COLORS[seat], 3, 0.35);
      painter.context.stroke(this.grip);
    }
    if (paddle.halfLength > 0) this.drawBody(state, paddle, y);
    painter.world();
    this.hit.fade(frame.seconds);
    this.labelPulse.fade(frame.seconds);
  }

  private drawBody(state: State, paddle: Paddle, y: number): void {
    const { painter, seat } = this;
    const { context } = painter;
    const { halfLength } = paddle;
    if (halfLength !== this.shape.halfLength) this.shape = new PaddleShape(seat, halfLength);
    // A hit knocks it back and flattens it, and it overshoots once as it springs back.
    const { level } = this.hit;
    const spring = level ** 2 * Math.cos((1 - level) * 7);
    painter.place(paddle.x - facing(seat) * RECOIL * spring, y, seat * Math.PI);
    if (level > 0) context.scale(1 - 0.25 * spring, 1 + 0.1 * spring);
    this.shape.draw(painter);

    // A line along its face warns of a smash, and a bow of a curveball.
    const isSmash = hasPower(state, paddle, 'smash');
    if (!isSmash && !hasPower(state, paddle, 'curve')) return;
    const faceX = PADDLE.halfThickness + 4;
    painter.strokeWith(isSmash ? 'coral' : 'violet', 2.5);
    context.beginPath();
    context.moveTo(faceX, -0.8 * halfLength);
    context.quadraticCurveTo(isSmash ? faceX : faceX + 12, 0, faceX, 0.8 * halfLength);
    context.stroke();
  }

  private drawPowers(state: State, { x, powerTicks }: Paddle): void {
    const { painter, seat } = this;
    const { height } = state.field;
    if (powerTicks.shield > 0) {
      const alpha = expiryAlpha(powerTicks.shield);
      painter.strokeWith('gold', PADDLE.halfThickness * 2, 0.16 * alpha);
      painter.line(x, 0, x, height);
      painter.strokeWith('gold', 2.5, alpha);
      painter.line(x, 0, x, height);
    }
    // On the court, where no thumb or score covers them.
    const timerX = x + facing(seat) * TIMER_GAP;
    let timerY = height;
    for (const power of POWER_IDS) {
      if (powerTicks[power] === 0) continue;
      timerY -= TIMER_GAP;
      drawTimer(
        painter,
        BADGES[power],
        timerX,
        timerY,
        powerTicks[power],
        POWERS[power].durationTicks,
      );
    }
  }

  private drawPickupLabel(state: State): void {
    const { painter, seat, label } = this;
    const { x, y, level } = this.labelPulse;
    const driftedX = x - facing(seat) * LABEL_DRIFT * (1 - level ** 2);
    painter.fillWith(SEAT_COLORS[seat], Math.min(1, level * 2));
    painter.text(at(label.lines, 0), driftedX, y, label.size, readingAngle(painter, state, seat));
  }
}
