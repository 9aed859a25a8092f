import type { Frame, View, ViewContext } from '../../../contract/view';
import { Trails } from '../../../engine/render/trail';
import type { Point } from '../../../engine/sim/body';
import type { Box } from '../../../engine/sim/sweep';
import { cellCentre, cellX, cellY, fitToCell } from '../rules/cells';
import type { Event } from '../rules/events';
import type { Input } from '../rules/input';
import type { State } from '../rules/state';
import { ASSIST, BALL, PICKUP } from '../rules/tuning';
import { hasAtMostBricks, isBreakable, isSolid } from '../rules/wall';
import { SOUNDS } from '../sounds';
import { drawBall, drawnPaddleX, drawPaddle, drawPickupsAndShots } from './actors';
import { BossView } from './boss-view';
import { drawCourt } from './court-view';
import { drawFixtures } from './fixtures-view';
import { drawHazards } from './hazards-view';
import { heatColor, tierOf, WorldAccents } from './heat';
import { drawTokens } from './perks-view';
import { react } from './reactions';
import { StarsView } from './stars-view';
import { WallView } from './wall-view';

const TRAIL_SECONDS = 0.2;
const FLASH_SECONDS = 0.14;
/** The balls burst when a level is cleared, so that none crosses its words. In the rules they fly on, unheard. */
const BOUNCES = new Set<Event['kind']>([
  'serve',
  'return',
  'wall',
  'clang',
  'save',
  'ballLost',
  'portal',
  'portalExit',
  'bumper',
]);

export function createView(state: State, context: ViewContext): View<State, Input, Event> {
  return new BreakoutView(state, context);
}

class BreakoutView implements View<State, Input, Event> {
  private readonly wall: WallView;
  private readonly boss: BossView;
  private readonly stars: StarsView;
  private readonly trails = new Trails(TRAIL_SECONDS);
  /** The seconds that each flashing cell has left. */
  private readonly flashes = new Map<number, number>();
  private readonly accents = new WorldAccents();
  private comboTier: number;
  private sinceReturnSeconds = 1;
  private lastHitCell = 0;

  constructor(
    state: State,
    private readonly context: ViewContext,
  ) {
    this.wall = new WallView(context.painter, state.court);
    this.boss = new BossView(context, this.wall.art);
    this.stars = new StarsView(context);
    this.comboTier = tierOf(state.combo);
  }

  react(event: Event, state: State): void {
    const { effects } = this.context;
    if (state.phase === 'cleared' && BOUNCES.has(event.kind)) return;
    react(this.context, event, state);
    this.celebrateTier(state);
    if (event.kind === 'return') this.sinceReturnSeconds = 0;
    else if (event.kind === 'bossDown') this.boss.death.trigger();
    else if (event.kind === 'levelStart' && !effects.isMotionReduced) this.wall.startArrival();
    else if (event.kind === 'break' || event.kind === 'crack') {
      this.lastHitCell = event.cell;
      if (effects.isMotionReduced) return;
      this.accents.hit.trigger();
      this.flashes.set(event.cell, FLASH_SECONDS);
    } else if (event.kind === 'cleared') {
      effects.blast(cellCentre(state, this.lastHitCell), 'gold', 190);
      for (const ball of state.balls) effects.blast(ball, heatColor(state), 36);
    }
  }

  draw(state: State, frame: Frame<Input>): void {
    const { painter, effects } = this.context;
    this.accents.draw(painter, state, frame.alpha, frame.seconds, effects.isMotionReduced);
    const hasBoss = this.boss.update(state, frame);
    if (hasBoss) this.boss.drawBody(state);
    drawCourt(painter, state);
    // Steel and fixtures outlast a cleared level, and would lie under its picture and stars.
    if (state.phase === 'playing') {
      drawFixtures(painter, state, frame.alpha);
      this.drawLastBricksGlow(state);
      this.wall.draw(state, frame.seconds);
    }
    this.drawFlashes(state, frame.seconds);
    if (hasBoss) this.boss.drawFace(state);
    drawTokens(painter, state);
    drawPickupsAndShots(painter, state, frame.alpha);

    const age = (this.sinceReturnSeconds += frame.seconds);
    const squash = Math.exp(-age * 11) * Math.cos(age * 32);
    drawPaddle(painter, state, drawnPaddleX(state, frame), squash);
  }

  drawOverEffects(state: State, frame: Frame<Input>): void {
    const { painter } = this.context;
    drawHazards(painter, state, frame.alpha);
    this.stars.draw(state, frame.alpha);
    if (state.phase === 'cleared') return;
    for (const ball of state.balls) drawBall(painter, state, ball, this.trails, frame);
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
      if (brick && isSolid(state, brick)) trace(fitToCell({ ...state.paddle }, state, cell));
    });
  }

  private celebrateTier(state: State): void {
    const { effects, feedback } = this.context;
    const tier = tierOf(state.combo);
    if (tier > this.comboTier) {
      effects.ring(state.paddle.x, state.paddle.y, heatColor(state), 90);
      feedback.play(SOUNDS.comboTier);
    }
    this.comboTier = tier;
  }

  /** Shows that the last bricks attract the ball. */
  private drawLastBricksGlow(state: State): void {
    if (!hasAtMostBricks(state, ASSIST.lastBricks)) return;
    const { court, tick } = state;
    const radius = court.cellWidth * (1.1 + 0.12 * Math.sin(tick / 24));
    for (const [cell, brick] of state.bricks.entries()) {
      if (!brick || !isBreakable(brick)) continue;
      this.context.painter.glow(cellX(state, cell), cellY(state, cell), radius, brick.tint, 0.7);
    }
  }

  private drawFlashes(state: State, seconds: number): void {
    const { court } = state;
    const { painter } = this.context;
    for (const [cell, secondsLeft] of this.flashes) {
      if (secondsLeft > seconds) this.flashes.set(cell, secondsLeft - seconds);
      else this.flashes.delete(cell);
      const share = secondsLeft / FLASH_SECONDS;
      const width = court.cellWidth * (1.2 - 0.25 * share);
      const height = court.cellHeight * (1.2 - 0.3 * share);
      // White in both themes: the light theme's ink would look like a shadow.
      painter.context.fillStyle = '#ffffff';
      painter.context.globalAlpha = share * 0.85;
      painter.context.beginPath();
      painter.context.roundRect(
        cellX(state, cell) - width / 2,
        cellY(state, cell) - height / 2,
        width,
        height,
        5,
      );
      painter.context.fill();
    }
  }
}
