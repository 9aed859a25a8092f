// One end's thumb zone: its smash meter, the powers that it holds, its bricks and its player's name.
import type { Painter } from '../../../engine/render/painter';
import { Pulse } from '../../../engine/render/pulse';
import { brickLength } from '../rules/bricks';
import { facing, goalX } from '../rules/court';
import { isCharged } from '../rules/smash';
import type { Paddle, Seat, State } from '../rules/state';
import { SMASH } from '../rules/tuning';
import { t } from '../text';
import { drawHeldPowers } from './held-powers';
import { seatColor } from './seats';
import { isYou, playerName } from './summary';
import { Caption, zoneX } from './zone';

const PANEL_GAP = 4;
const BRICK_DEPTH = 11;
const PIP = { length: 22, thickness: 8, gap: 27, depth: 0.3 };
/** The computer's meter makes room for its words. */
const METER_Y = {
  person: { upright: 200, sideways: 210 },
  computer: { upright: 346, sideways: 272 },
};

function drawBricks(painter: Painter, seat: Seat, state: State, paddle: Paddle): void {
  const length = brickLength(state.field, paddle);
  const x = goalX(state.field, seat);
  painter.fillWith(seatColor(state, seat));
  for (let index = 0; index < paddle.bricks.length; index++) {
    if (paddle.bricks[index])
      painter.context.fillRect(x, index * length + 1.5, -facing(seat) * BRICK_DEPTH, length - 3);
  }
}

export class EndView {
  readonly charge = new Pulse(0.4);
  private readonly name: Caption;
  private nameText = '';
  private readonly lesson = new Caption(0, {
    upright: { depth: 0.68, y: 200, width: 225, lines: 2 },
    sideways: { depth: 0.55, y: 118, lines: 6 },
    size: 13,
  });

  constructor(
    private readonly painter: Painter,
    private readonly seat: Seat,
  ) {
    this.name = new Caption(seat, {
      upright: { depth: 0.68, y: 200, width: 150, lines: 1 },
      sideways: { depth: 0.55, y: 130, lines: 2 },
      size: 17,
    });
  }

  draw(state: State, seconds: number): void {
    const { painter, seat } = this;
    const paddle = state.paddles[seat];
    const depth = goalX(state.field, 0) - PANEL_GAP;
    painter.fillWith('ground', 0.55);
    painter.context.beginPath();
    painter.context.roundRect(
      goalX(state.field, seat),
      PANEL_GAP,
      -facing(seat) * depth,
      state.field.height - 2 * PANEL_GAP,
      12,
    );
    painter.context.fill();
    drawBricks(painter, seat, state, paddle);
    // Until play starts, a person's zone belongs to the hint.
    if (state.tick === 0 && (seat === 0 || !state.opponent)) return;
    this.drawMeter(state, paddle);
    drawHeldPowers(painter, seat, state, paddle);
    this.charge.fade(seconds);
    // The prompt to smash takes the place of these words.
    if (isCharged(paddle)) return;
    if (isYou(state, seat) && state.counts.smashes === 0)
      this.lesson.draw(painter, state, t('prompt.charge'), 'dim');
    if (state.opponent) return;
    this.nameText ||= playerName(state, seat);
    this.name.draw(painter, state, this.nameText, seatColor(state, seat));
  }

  private drawMeter(state: State, paddle: Paddle): void {
    const { painter, seat } = this;
    const x = zoneX(state, seat, PIP.depth);
    const isComputer = seat === 1 && state.opponent !== null;
    const middle =
      METER_Y[isComputer ? 'computer' : 'person'][painter.camera.isTurned ? 'upright' : 'sideways'];
    for (let pip = 0; pip < SMASH.fullCharge; pip++) {
      const isLit = pip < paddle.charge;
      const swell = isLit ? 4 * this.charge.level : 0;
      if (isLit) painter.fillVivid('gold');
      else painter.fillWith('dim', 0.3);
      const y = middle + (pip - (SMASH.fullCharge - 1) / 2) * PIP.gap;
      painter.pill(x, y, PIP.thickness + swell, PIP.length + swell);
    }
    if (isCharged(paddle)) painter.glow(x, middle, 40, 'gold', 0.4);
  }
}
