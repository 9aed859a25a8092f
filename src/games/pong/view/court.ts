// What lies on the court under the play. Its still parts are in `style.css`.
import type { Painter } from '../../../engine/render/painter';
import type { Color } from '../../../engine/render/palette';
import type { Size } from '../../../engine/sim/body';
import { FULL_TURN } from '../../../engine/sim/math';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { crossingLength, facing, goalX, otherSeat } from '../rules/court';
import { hasMatchPoint } from '../rules/match';
import { wearOf } from '../rules/paddle';
import { SEATS, type Seat, type State } from '../rules/state';
import { COURT } from '../rules/tuning';
import { NOTABLE_RALLY, rallyHeat } from '../summary';
import type { Pulse, Pulses } from './pulse';
import { fillSeatShape, SEAT_COLORS } from './shapes';

export const CIRCLE_RADIUS = 46;
const NUMERAL_SIZE = 92;
export const NUMERAL_TO_CENTRE = 100;
const PIPS_BELOW = 39;
const PIP_GAP = 15;
const DASH = 9;
const PRIZE_DRIFT = 40;

/** Words for the far player of two are upside down on an upright screen. */
function readingAngle(painter: Painter, state: State, seat: Seat): number {
  return seat === 1 && !state.opponent && painter.camera.isTurned ? Math.PI : 0;
}

export function heatColor(state: State): Color {
  return wearOf(state) > 0 ? 'rose' : 'gold';
}

/** A side's points: a large numeral, over a row of pips that shows how many win the match. */
function drawPoints(painter: Painter, state: State, seat: Seat, pop: number): void {
  const { field, pointsToWin } = state;
  const color = SEAT_COLORS[seat];
  const points = state.points[seat];
  const x = field.width / 2 - facing(seat) * NUMERAL_TO_CENTRE;
  const y = field.height / 2;
  const angle = readingAngle(painter, state, seat);
  // It stands out between points, and steps back while the ball is in play.
  const alpha = state.phase === 'rally' ? 0.26 : 0.6;
  painter.fillWith(color, Math.max(alpha, pop));
  painter.text(String(points), x, y, NUMERAL_SIZE * (1 + 0.45 * pop ** 3), angle);

  painter.upright(x, y, 1, angle);
  const gap = Math.min(PIP_GAP, NUMERAL_SIZE / (pointsToWin - 1));
  for (let pip = 0; pip < pointsToWin; pip++) {
    const size = (pip < points ? 4 : 2.2) * (seat === 0 ? 1 : 1.25);
    painter.fillWith(color, pip < points ? 0.9 : 0.4);
    fillSeatShape(painter, seat, (pip - (pointsToWin - 1) / 2) * gap, PIPS_BELOW, size, size);
  }
  painter.world();
}

/** The centre circle, and a dashed line from it to each wall. */
export function createMarkings({ width, height }: Size): Path2D {
  const path = new Path2D();
  path.arc(width / 2, height / 2, CIRCLE_RADIUS, 0, FULL_TURN);
  for (let from = CIRCLE_RADIUS + DASH; from < height / 2; from += 2 * DASH) {
    for (const side of [-1, 1]) {
      path.moveTo(width / 2, height / 2 + side * from);
      path.lineTo(width / 2, height / 2 + side * (from + DASH));
    }
  }
  return path;
}

/** The centre circle counts the rally, and fills as the walls heat up. */
function drawRally(painter: Painter, state: State, beat: number): void {
  const { width, height } = state.field;
  const heat = rallyHeat(state);
  if (heat === 0) return;

  const color = heatColor(state);
  painter.strokeWith(color, 3, 0.35 + 0.5 * heat);
  painter.ring(width / 2, height / 2, CIRCLE_RADIUS, heat);
  const reach = (width / 2 - goalX(state.field, 0)) * heat;
  painter.context.fillStyle = painter.palette[color];
  painter.context.fillRect(width / 2 - reach, 0, reach * 2, 3);
  painter.context.fillRect(width / 2 - reach, height - 3, reach * 2, 3);
  if (state.rally < NOTABLE_RALLY) return;

  // Between two people it turns to face whoever must hit next.
  const lastHitter = state.balls[0]?.hitter ?? 1;
  const angle = readingAngle(painter, state, otherSeat(lastHitter));
  painter.fillWith(color, 0.4 + 0.4 * heat);
  painter.text(String(state.rally), width / 2, height / 2, 34 + 8 * beat * beat, angle);
}

/** A goal line throbs at match point, and the zone behind it floods when a ball goes in. */
function drawGoal(painter: Painter, state: State, seat: Seat, flood: number): void {
  const { field } = state;
  const x = goalX(field, seat);
  const attacker = otherSeat(seat);
  if (flood > 0) {
    painter.fillWith(SEAT_COLORS[attacker], 0.4 * flood * flood);
    painter.context.fillRect(x, 0, -facing(seat) * goalX(field, 0), field.height);
  }
  if (!hasMatchPoint(state, attacker)) return;
  const throb = 0.7 + 0.3 * Math.cos(state.tick * TICK_SECONDS * FULL_TURN);
  painter.fillWith('rose', 0.16 * throb);
  painter.context.fillRect(x, 0, -facing(seat) * 14, field.height);
  painter.fillWith('rose', throb);
  painter.context.fillRect(x, 0, -facing(seat) * 3, field.height);
}

function drawFog(painter: Painter, { field }: State): void {
  const halfWidth = (crossingLength(field) * COURT.fogShare) / 2;
  painter.fillWith('dim', 0.045);
  // Layers, each a little wider, give it a soft edge.
  for (let spread = -12; spread <= 18; spread += 10) {
    const reach = halfWidth + spread;
    painter.context.fillRect(field.width / 2 - reach, 0, reach * 2, field.height);
  }
}

/** Names the pickup that a seat has just won, facing that player as a pop-up cannot. */
export function drawPrize(painter: Painter, state: State, seat: Seat, prize: Pulse): void {
  if (prize.level === 0) return;
  const x = prize.x - facing(seat) * PRIZE_DRIFT * (1 - prize.level ** 2);
  painter.fillWith(SEAT_COLORS[seat], Math.min(1, prize.level * 2));
  painter.text(prize.label, x, prize.y, 22, readingAngle(painter, state, seat));
}

export function drawCourt(painter: Painter, state: State, pulses: Pulses, isCalm: boolean): void {
  const { goals, hits, wall } = pulses;
  for (const seat of SEATS) {
    drawGoal(painter, state, seat, isCalm ? 0 : goals[otherSeat(seat)].level);
    drawPoints(painter, state, seat, isCalm ? 0 : goals[seat].level);
  }
  drawRally(painter, state, isCalm ? 0 : Math.max(hits[0].level, hits[1].level));
  if (state.twist === 'fog') drawFog(painter, state);
  if (wall.level > 0 && !isCalm) {
    painter.fillWith('ink', 0.7 * wall.level);
    painter.pill(wall.x, wall.y, 130 - 90 * wall.level, 7);
  }
}
