import { Trail } from '../../../engine/render/trail';
import type { Point } from '../../../engine/sim/body';
import type { Box } from '../../../engine/sim/sweep';
import type { Frame, View, ViewContext } from '../../game-surface';
import { cellCentre, cellX, cellY, fitToCell } from '../rules/court';
import { CELL_COUNT, COLUMNS, type Ball, type Event, type Input, type State } from '../rules/state';
import { BALL, HELP, PICKUP } from '../rules/tuning';
import { bricksLeft, isBreakable, isSolid } from '../rules/wall';
import { SOUNDS } from '../sounds';
import { drawBall, drawFallingAndFired, drawnPaddleX, drawPaddle } from './actors';
import { drawCourt } from './court-view';
import { drawOffers, drawStars, isStarWon, labelOffers, starsShown } from './interlude';
import { react } from './reactions';
import { WallView } from './wall-view';

const TRAIL_SECONDS = 0.2;
const FLASH_SECONDS = 0.14;

export class BreakoutView implements View<State, Input, Event> {
  private readonly wall: WallView;
  private readonly trails = new WeakMap<Ball, Trail>();
  /** The time that each cell's flash has left. */
  private readonly flashes = new Float32Array(CELL_COUNT);
  private offerLabels: string[][];
  private sinceReturnSeconds = 1;
  private starsHeard = 0;
  private lastBrokenCell = 0;

  constructor(
    state: State,
    private readonly context: ViewContext,
  ) {
    this.wall = new WallView(context.painter, state.court);
    this.offerLabels = labelOffers(state);
  }

  react(event: Event, state: State): void {
    const { effects } = this.context;
    react(this.context, event, state);
    if (event.kind === 'return') this.sinceReturnSeconds = 0;
    else if (event.kind === 'offer') this.offerLabels = labelOffers(state);
    else if (event.kind === 'levelStart' && !effects.isCalm) this.wall.startArrival();
    else if (event.kind === 'break' || event.kind === 'crack') {
      this.lastBrokenCell = event.cell;
      if (!effects.isCalm) this.flashes[event.cell] = FLASH_SECONDS;
    } else if (event.kind === 'cleared') {
      const { x, y } = cellCentre(state.court, this.lastBrokenCell);
      effects.ring(x, y, 'gold', 240);
      effects.sparks(x, y, 'gold', 40, 620);
    }
  }

  draw(state: State, frame: Frame<Input>): void {
    const { painter } = this.context;
    drawCourt(painter, state);
    this.drawLastBricksGlow(state);
    this.wall.draw(state, frame.seconds);
    this.drawFlashes(state, frame.seconds);
    if (state.phase === 'choosing') drawOffers(painter, state, this.offerLabels, frame.alpha);
    drawFallingAndFired(painter, state, frame.alpha);

    const age = (this.sinceReturnSeconds += frame.seconds);
    const squash = Math.exp(-age * 11) * Math.cos(age * 32);
    drawPaddle(painter, state, drawnPaddleX(state, frame), squash);
    for (const ball of state.balls) drawBall(painter, state, ball, this.trailOf(ball), frame);
    drawStars(painter, state, frame.alpha);
    this.chimeStars(state);
  }

  traceHitboxes(state: State, path: CanvasPath): void {
    const trace = ({ x, y, halfWidth, halfHeight }: Box): void =>
      path.rect(x - halfWidth, y - halfHeight, halfWidth * 2, halfHeight * 2);
    const traceSquare = ({ x, y }: Point, half: number): void =>
      trace({ x, y, halfWidth: half, halfHeight: half });
    trace(state.paddle);
    for (const ball of state.balls) traceSquare(ball, BALL.radius);
    for (const pickup of state.pickups) traceSquare(pickup, PICKUP.radius);
    state.bricks.forEach((brick, cell) => {
      if (brick && isSolid(state, brick)) trace(fitToCell({ ...state.paddle }, state.court, cell));
    });
  }

  private trailOf(ball: Ball): Trail {
    let trail = this.trails.get(ball);
    if (!trail) this.trails.set(ball, (trail = new Trail(TRAIL_SECONDS)));
    return trail;
  }

  /** Shows that the last bricks are drawing the ball in. */
  private drawLastBricksGlow(state: State): void {
    if (bricksLeft(state) > HELP.lastBricks) return;
    const { court, tick } = state;
    const radius = (court.width / COLUMNS) * (1.1 + 0.12 * Math.sin(tick / 24));
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      const brick = state.bricks[cell];
      if (!brick || !isBreakable(brick)) continue;
      this.context.painter.glow(cellX(court, cell), cellY(court, cell), radius, brick.tint, 0.7);
    }
  }

  private drawFlashes({ court }: State, seconds: number): void {
    const { painter } = this.context;
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      const left = this.flashes[cell] ?? 0;
      if (left <= 0) continue;
      this.flashes[cell] = left - seconds;
      const share = left / FLASH_SECONDS;
      const width = (court.width / COLUMNS) * (1.2 - 0.25 * share);
      const height = court.cellHeight * (1.2 - 0.3 * share);
      // White in both themes: the light theme's ink would make a shadow of it.
      painter.context.fillStyle = '#ffffff';
      painter.context.globalAlpha = share * 0.85;
      painter.context.beginPath();
      painter.context.roundRect(
        cellX(court, cell) - width / 2,
        cellY(court, cell) - height / 2,
        width,
        height,
        5,
      );
      painter.context.fill();
    }
  }

  private chimeStars(state: State): void {
    const shown = starsShown(state);
    if (shown > this.starsHeard && isStarWon(state, shown - 1)) {
      this.context.feedback.play(SOUNDS.star, (shown - 2) / 2, (shown - 1) * 2);
    }
    this.starsHeard = shown;
  }
}
