import type { Frame, View, ViewContext } from '../../../contract/view';
import { traceBox } from '../../../engine/render/hitboxes';
import { Trails } from '../../../engine/render/trail';
import { hasAtMostBricks, isBreakable, isSolid } from '../rules/brick-queries';
import { cellCentre, cellX, cellY } from '../rules/cells';
import type { Event } from '../rules/events';
import type { Input } from '../rules/input';
import type { State } from '../rules/state';
import { ASSIST, BALL, PICKUP } from '../rules/tuning';
import { SOUNDS } from '../sounds';
import { drawBall, drawnPaddleX, drawPaddle, drawPickupsAndShots } from './actors';
import { createBossView } from './boss-view';
import { drawCourt } from './court-view';
import { drawFixtures } from './fixtures-view';
import { drawHazards } from './hazards-view';
import { heatColor, tierOf } from './heat';
import { react } from './reactions';
import { StarsView } from './stars-view';
import { drawTokens } from './tokens-view';
import { WallView } from './wall-view';
import { WorldAccents } from './world-accents';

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

function traceHitboxes(state: State, path: CanvasPath): void {
  const { paddle, court } = state;
  traceBox(path, paddle, paddle.halfWidth, paddle.halfHeight);
  for (const ball of state.balls) traceBox(path, ball, BALL.radius);
  for (const pickup of state.pickups) traceBox(path, pickup, PICKUP.radius);
  for (const [cell, brick] of state.bricks.entries()) {
    if (brick && isSolid(state, brick))
      traceBox(path, cellCentre(state, cell), court.cellWidth / 2, court.cellHeight / 2);
  }
}

export function createView(first: State, context: ViewContext): View<State, Input, Event> {
  const { painter, effects, feedback } = context;
  const wall = new WallView(painter, first.court);
  const boss = createBossView(context, wall.art);
  const stars = new StarsView(context);
  const accents = new WorldAccents();
  const trails = new Trails(TRAIL_SECONDS);
  /** The seconds that each flashing cell has left. */
  const flashes = new Map<number, number>();
  let comboTier = tierOf(first.combo);
  let sinceReturnSeconds = 1;
  let lastHitCell = 0;

  function reactTo(event: Event, state: State): void {
    if (state.phase === 'cleared' && BOUNCES.has(event.kind)) return;
    react(context, event, state);
    celebrateTier(state);
    if (event.kind === 'return') sinceReturnSeconds = 0;
    else if (event.kind === 'levelStart' && !effects.isMotionReduced) wall.startArrival();
    else if (event.kind === 'break' || event.kind === 'crack') {
      lastHitCell = event.cell;
      if (effects.isMotionReduced) return;
      accents.hit.trigger();
      flashes.set(event.cell, FLASH_SECONDS);
    } else if (event.kind === 'cleared') {
      effects.blast(cellCentre(state, lastHitCell), 'gold', 190);
      for (const ball of state.balls) effects.blast(ball, heatColor(state), 36);
    }
  }

  function draw(state: State, frame: Frame<Input>): void {
    accents.draw(painter, state, frame.alpha, frame.seconds, effects.isMotionReduced);
    const hasBoss = boss.update(state, frame);
    if (hasBoss) boss.drawBody(state);
    drawCourt(painter, state);
    // Steel and fixtures outlast a cleared level, and would lie under its picture and stars.
    if (state.phase === 'playing') {
      drawFixtures(painter, state, frame.alpha);
      drawLastBricksGlow(state);
      wall.draw(state, frame.seconds);
    }
    drawFlashes(state, frame.seconds);
    if (hasBoss) boss.drawFace(state);
    drawTokens(painter, state);
    drawPickupsAndShots(painter, state, frame.alpha);

    const age = (sinceReturnSeconds += frame.seconds);
    const squash = Math.exp(-age * 11) * Math.cos(age * 32);
    drawPaddle(painter, state, drawnPaddleX(state, frame), squash);
  }

  function drawOverEffects(state: State, frame: Frame<Input>): void {
    drawHazards(painter, state, frame.alpha);
    stars.draw(state, frame.alpha);
    if (state.phase === 'cleared') return;
    for (const ball of state.balls) drawBall(painter, state, ball, trails, frame);
  }

  function celebrateTier(state: State): void {
    const tier = tierOf(state.combo);
    if (tier > comboTier) {
      effects.ring(state.paddle.x, state.paddle.y, heatColor(state), 90);
      feedback.play(SOUNDS.comboTier);
    }
    comboTier = tier;
  }

  /** Shows that the last bricks attract the ball. */
  function drawLastBricksGlow(state: State): void {
    if (!hasAtMostBricks(state, ASSIST.lastBricks)) return;
    const { court, tick } = state;
    const radius = court.cellWidth * (1.1 + 0.12 * Math.sin(tick / 24));
    for (const [cell, brick] of state.bricks.entries()) {
      if (!brick || !isBreakable(brick)) continue;
      painter.glow(cellX(state, cell), cellY(state, cell), radius, brick.tint, 0.7);
    }
  }

  function drawFlashes(state: State, seconds: number): void {
    const { court } = state;
    for (const [cell, secondsLeft] of flashes) {
      if (secondsLeft > seconds) flashes.set(cell, secondsLeft - seconds);
      else flashes.delete(cell);
      const share = secondsLeft / FLASH_SECONDS;
      const width = court.cellWidth * (1.2 - 0.25 * share);
      const height = court.cellHeight * (1.2 - 0.3 * share);
      // White in both themes: the light theme's ink would look like a shadow.
      painter.context.fillStyle = '#fff';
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

  return { react: reactTo, draw, drawOverEffects, traceHitboxes };
}
