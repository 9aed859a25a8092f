// What lies on the court under the play.
import type { Frame } from '../../../contract/view';
import type { Color } from '../../../engine/render/colors';
import { traceCircle } from '../../../engine/render/hitboxes';
import type { Painter } from '../../../engine/render/painter';
import { Pulse } from '../../../engine/render/pulse';
import type { Size } from '../../../engine/sim/body';
import { FULL_TURN } from '../../../engine/sim/math';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { courtOf, facing, fogReach, goalX, otherSeat } from '../rules/court';
import { hasMatchPoint } from '../rules/match';
import { wearOf } from '../rules/paddle';
import { SEATS, type Seat, type State } from '../rules/state';
import { SERVE } from '../rules/tuning';
import { drawFeatures } from './features';
import { Numeral } from './numeral';
import { Scoreboard } from './scoreboard';
import { readingAngle, seatColor } from './seats';
import { NOTABLE_RALLY, rallyHeat } from './summary';

export const CIRCLE_RADIUS = 46;
const DASH = 9;
/** Far smaller than the points on either side, so that it is not read as a third score. */
const RALLY_SIZE = 22;
const SERVE_FEATURE_ALPHA = 0.5;
/** Features that gave way to words have faded back in by the time of the serve. */
const WORDS_FADE_SECONDS = SERVE.waitTicks * TICK_SECONDS;

export function heatColor(state: State): Color {
  return wearOf(state) > 0 ? 'rose' : 'gold';
}

/** Words show between matches, and for as long as a serve is held back for them. */
function isReadingTime({ phase, waitTicks, tick, opponent }: State): boolean {
  // Two people get no ready card.
  if (tick === 0) return opponent !== null;
  return phase === 'break' || (phase === 'serve' && waitTicks > SERVE.waitTicks);
}

/** The court's outline, the centre circle, and a dashed line from it to each wall. */
function createMarkings(field: Size): Path2D {
  const { width, height } = field;
  const path = new Path2D();
  path.rect(goalX(field, 0), 1, goalX(field, 1) - goalX(field, 0), height - 2);
  traceCircle(path, { x: width / 2, y: height / 2 }, CIRCLE_RADIUS);
  for (let from = CIRCLE_RADIUS + DASH; from < height / 2; from += 2 * DASH) {
    for (const side of [-1, 1]) {
      path.moveTo(width / 2, height / 2 + side * from);
      path.lineTo(width / 2, height / 2 + side * (from + DASH));
    }
  }
  return path;
}

function drawFog(painter: Painter, state: State): void {
  const { field } = state;
  painter.fillWith('dim', 0.08);
  // Layers, each a little wider, give it a soft edge.
  for (let spread = -12; spread <= 18; spread += 10) {
    const reach = fogReach(state) + spread;
    painter.context.fillRect(field.width / 2 - reach, 0, reach * 2, field.height);
  }
}

export class CourtView {
  readonly scoreboards = [new Scoreboard(0), new Scoreboard(1)] as const;
  readonly rallyPop = new Pulse(0.3);
  readonly wallFlash = new Pulse(0.35);
  /** Held at 1 while a banner or the ready card lies over the court's top half. */
  private readonly words = new Pulse(WORDS_FADE_SECONDS);
  private readonly markings: Path2D;
  private readonly rallyNumeral = new Numeral();

  constructor(
    private readonly painter: Painter,
    field: Size,
  ) {
    this.markings = createMarkings(field);
  }

  draw(state: State, { seconds, alpha }: Frame<unknown>): void {
    const { painter, wallFlash } = this;
    painter.strokeWith('dim', 1.5, 0.42);
    painter.context.stroke(this.markings);
    for (const seat of SEATS) this.drawEnd(state, seat, seconds);
    this.drawRally(state);
    if (!painter.camera.isTurned && isReadingTime(state)) this.words.trigger();
    const isServeUnreturned = state.balls[0]?.hitter === null && state.tick > 0;
    drawFeatures(painter, {
      court: courtOf(state),
      field: state.field,
      color: state.opponent ? seatColor(state, 1) : 'mint',
      tick: state.tick - 1 + alpha,
      alpha: isServeUnreturned ? SERVE_FEATURE_ALPHA : 1,
      topAlpha: Math.max(0, 1 - 2 * this.words.level),
    });
    if (fogReach(state) > 0) drawFog(painter, state);
    if (wallFlash.level > 0) {
      painter.fillWith('ink', 0.7 * wallFlash.level);
      painter.pill(wallFlash.x, wallFlash.y, 130 - 90 * wallFlash.level, 7);
    }
    wallFlash.fade(seconds);
    this.words.fade(seconds);
    this.rallyPop.fade(seconds);
  }

  /** A seat's points, and the goal that it attacks, which flashes on a goal and pulses at match point. */
  private drawEnd(state: State, seat: Seat, seconds: number): void {
    const { painter } = this;
    const { field } = state;
    const scoreboard = this.scoreboards[seat];
    const x = goalX(field, otherSeat(seat));
    scoreboard.draw(painter, state);
    if (scoreboard.goal.level > 0) {
      painter.fillVivid(seatColor(state, seat), 0.4 * scoreboard.goal.level ** 2);
      painter.context.fillRect(x, 0, facing(seat) * goalX(field, 0), field.height);
      scoreboard.goal.fade(seconds);
    }
    if (!hasMatchPoint(state, seat)) return;
    const throb = 0.7 + 0.3 * Math.cos(state.tick * TICK_SECONDS * FULL_TURN);
    painter.fillVivid('rose', 0.25 * throb);
    painter.context.fillRect(x, 0, facing(seat) * 14, field.height);
    painter.fillWith('rose', throb);
    painter.context.fillRect(x, 0, facing(seat) * 3, field.height);
  }

  /** The centre circle counts the rally, and it and the walls fill with colour as the rally grows. */
  private drawRally(state: State): void {
    const heat = rallyHeat(state);
    if (heat === 0) return;
    const { painter } = this;
    const { width, height } = state.field;
    const color = heatColor(state);
    const alpha = 0.4 + 0.45 * heat;
    painter.strokeWith(color, 3, alpha);
    painter.ring(width / 2, height / 2, CIRCLE_RADIUS, heat);
    const reach = (width / 2 - goalX(state.field, 0)) * heat;
    painter.fillWith(color, alpha);
    painter.context.fillRect(width / 2 - reach, 0, reach * 2, 3);
    painter.context.fillRect(width / 2 - reach, height - 3, reach * 2, 3);
    if (state.rally < NOTABLE_RALLY) return;

    // Between two people it turns to face whoever must hit next.
    const angle = readingAngle(painter, state, otherSeat(state.balls[0]?.hitter ?? 1));
    painter.text(
      this.rallyNumeral.format(state.rally),
      width / 2,
      height / 2,
      RALLY_SIZE + 8 * this.rallyPop.level ** 2,
      angle,
    );
  }
}
