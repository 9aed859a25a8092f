import { drawTimer, expiryAlpha } from '../../../engine/render/badge';
import type { Painter } from '../../../engine/render/painter';
import { drawnY, type Point } from '../../../engine/sim/body';
import { itemAt } from '../../../engine/sim/list';
import type { Frame } from '../../game-surface';
import { facing, goalX } from '../rules/court';
import { hasPower, keepOnCourt } from '../rules/paddle';
import type { Input } from '../rules/signals';
import { POWERS, type Paddle, type Seat, type State } from '../rules/state';
import {
  PADDLE_HALF_LENGTH,
  PADDLE_HALF_THICKNESS,
  PADDLE_TO_GOAL,
  POWER_TICKS,
} from '../rules/tuning';
import { Pulse } from './pulse';
import { BADGES, PaddleShape, readingAngle, SEAT_COLORS } from './shapes';

const RECOIL = 7;
const TIMER_GAP = 36;
const PRIZE_DRIFT = 40;

/** One seat's paddle, with the grip behind it and the powers that it holds. */
export class PaddleView {
  readonly hit = new Pulse(0.32);
  private readonly prize = new Pulse(1.1);
  private prizeName = '';
  private shape: PaddleShape;
  /** Ribs in the thumb zone that move with the paddle: they show where to hold. */
  private readonly grip = new Path2D('M-8-9H8M-8 0H8M-8 9H8');

  constructor(
    private readonly painter: Painter,
    private readonly seat: Seat,
  ) {
    this.shape = new PaddleShape(seat, PADDLE_HALF_LENGTH);
  }

  /** Names a pickup where it was won. Unlike a pop-up, the name faces the far player too. */
  showPrize({ x, y }: Point, name: string): void {
    this.prize.strike(x, y);
    this.prizeName = name;
  }

  draw(state: State, frame: Frame<Input>): void {
    const { painter, seat } = this;
    const paddle = state.paddles[seat];
    const drag = frame.pending?.[seat].drag ?? 0;
    const y = keepOnCourt(state.field, paddle, drawnY(paddle, frame.alpha) + drag);
    if (state.twist === 'party') this.drawPowers(state, paddle);
    if (seat === 0 || !state.opponent) {
      const behind = PADDLE_TO_GOAL + goalX(state.field, 0) / 2;
      painter.place(paddle.x - facing(seat) * behind, y);
      painter.strokeWith(SEAT_COLORS[seat], 3, 0.35);
      painter.context.stroke(this.grip);
    }
    if (paddle.halfLength > 0) this.drawBody(state, paddle, y);
    painter.world();
    this.hit.fade(frame.seconds);
    this.prize.fade(frame.seconds);
  }

  private drawBody(state: State, paddle: Paddle, y: number): void {
    const { painter, seat } = this;
    const { context } = painter;
    const { halfLength } = paddle;
    if (halfLength !== this.shape.halfLength) this.shape = new PaddleShape(seat, halfLength);
    // A hit knocks it back and flattens it, and it springs out once past its rest.
    const { level } = this.hit;
    const spring = level ** 2 * Math.cos((1 - level) * 7);
    painter.place(paddle.x - facing(seat) * RECOIL * spring, y, seat * Math.PI);
    if (level > 0) context.scale(1 - 0.25 * spring, 1 + 0.1 * spring);
    this.shape.draw(painter);

    // A line along its face warns of a smash, and a bow of a curveball.
    const isSmash = hasPower(state, paddle, 'smash');
    if (!isSmash && !hasPower(state, paddle, 'curve')) return;
    const faceX = PADDLE_HALF_THICKNESS + 4;
    painter.strokeWith(isSmash ? 'coral' : 'violet', 2.5);
    context.beginPath();
    context.moveTo(faceX, -0.8 * halfLength);
    context.quadraticCurveTo(isSmash ? faceX : faceX + 12, 0, faceX, 0.8 * halfLength);
    context.stroke();
  }

  private drawPowers(state: State, { x, powerTicks }: Paddle): void {
    const { painter, seat, prize } = this;
    const { height } = state.field;
    if (powerTicks.shield > 0) {
      const alpha = expiryAlpha(powerTicks.shield);
      painter.strokeWith('gold', PADDLE_HALF_THICKNESS * 2, 0.16 * alpha);
      painter.line(x, 0, x, height);
      painter.strokeWith('gold', 2.5, alpha);
      painter.line(x, 0, x, height);
    }
    // On the court, where no thumb or score covers them.
    const timerX = x + facing(seat) * TIMER_GAP;
    let timerY = height;
    for (let index = 0; index < POWERS.length; index++) {
      const power = itemAt(POWERS, index);
      if (powerTicks[power] === 0) continue;
      timerY -= TIMER_GAP;
      drawTimer(painter, BADGES[power], timerX, timerY, powerTicks[power], POWER_TICKS[power]);
    }
    if (prize.level === 0) return;
    const prizeX = prize.x - facing(seat) * PRIZE_DRIFT * (1 - prize.level ** 2);
    painter.fillWith(SEAT_COLORS[seat], Math.min(1, prize.level * 2));
    painter.text(this.prizeName, prizeX, prize.y, 22, readingAngle(painter, state, seat));
  }
}
