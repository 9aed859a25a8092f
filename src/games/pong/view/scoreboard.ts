import type { Painter } from '../../../engine/render/painter';
import { Pulse } from '../../../engine/render/pulse';
import { facing } from '../rules/court';
import type { Seat, State } from '../rules/state';
import { Numeral } from './numeral';
import { addSeatShape, readingAngle, seatColor } from './seats';

export const NUMERAL_TO_CENTRE = 86;
const NUMERAL_SIZE = 64;
const PIPS_BELOW = 29;
const PIP_GAP = 14;
const PIPS_WIDTH = 72;
/** More than this would touch, so a long match has two rows. */
const MOST_PIPS_IN_ROW = 8;
const PIP_ROW_GAP = 11;

function createPips(seat: Seat, points: number, pointsToWin: number): Path2D {
  const path = new Path2D();
  const perRow = Math.ceil(pointsToWin / Math.ceil(pointsToWin / MOST_PIPS_IN_ROW));
  const gap = Math.min(PIP_GAP, PIPS_WIDTH / (perRow - 1));
  for (let pip = 0; pip < pointsToWin; pip++) {
    // A diamond looks smaller than a dot of the same width.
    const size = (pip < points ? 4 : 1.8) * (seat === 0 ? 1 : 1.25);
    const x = ((pip % perRow) - (perRow - 1) / 2) * gap;
    const shape = addSeatShape(new Path2D(), seat, x, size, size);
    // A matrix's `f` moves it down, here to its row.
    path.addPath(shape, { f: Math.floor(pip / perRow) * PIP_ROW_GAP });
  }
  return path;
}

/** A side's points: a large numeral, over pips that show how many win the match. */
export class Scoreboard {
  readonly goal = new Pulse(0.7);
  private points = -1;
  private pips = new Path2D();
  private readonly numeral = new Numeral();

  constructor(private readonly seat: Seat) {}

  draw(painter: Painter, state: State): void {
    const { seat } = this;
    if (this.points !== state.points[seat]) {
      this.points = state.points[seat];
      this.pips = createPips(seat, this.points, state.pointsToWin);
    }
    const x = state.field.width / 2 - facing(seat) * NUMERAL_TO_CENTRE;
    const y = state.field.height / 2;
    const angle = readingAngle(painter, state, seat);
    const pop = this.goal.level;
    painter.upright(x, y, 1, angle);
    painter.context.translate(0, PIPS_BELOW);
    painter.fillWith(seatColor(state, seat), 0.7);
    painter.context.fill(this.pips);
    // The numeral is dimmed during a rally, so that it does not distract from the ball.
    painter.context.globalAlpha = Math.max(state.phase === 'rally' ? 0.26 : 0.7, pop);
    painter.text(
      this.numeral.format(this.points),
      x,
      y,
      NUMERAL_SIZE * (1 + 0.45 * pop ** 3),
      angle,
    );
  }
}
