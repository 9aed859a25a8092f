import { Trail } from '../../../engine/render/trail';
import { FULL_TURN } from '../../../engine/sim/math';
import type { View, ViewContext } from '../../game-surface';
import type { Event, Input } from '../rules/signals';
import type { Ball, State } from '../rules/state';
import { BALL, PADDLE, PICKUP } from '../rules/tuning';
import { drawBall, drawPickup, drawServe } from './balls';
import { createMarkings, drawCourt, drawPrize } from './court';
import { drawPaddle } from './paddles';
import { Pulses } from './pulse';
import { Reactions } from './reactions';

const TRAIL_SECONDS = 0.2;

function traceHitboxes(state: State, path: CanvasPath): void {
  const { halfThickness } = PADDLE;
  for (const { x, y, halfLength } of state.paddles) {
    path.rect(x - halfThickness, y - halfLength, halfThickness * 2, halfLength * 2);
  }
  for (const { x, y } of state.balls) {
    path.rect(x - BALL.radius, y - BALL.radius, BALL.radius * 2, BALL.radius * 2);
  }
  for (const { x, y } of state.pickups) {
    path.moveTo(x + PICKUP.reach - BALL.radius, y);
    path.arc(x, y, PICKUP.reach - BALL.radius, 0, FULL_TURN);
  }
}

export function createView({ field }: State, context: ViewContext): View<State, Input, Event> {
  const { painter, effects } = context;
  const markings = createMarkings(field);
  const pulses = new Pulses();
  const reactions = new Reactions(context, pulses);
  const trails = new WeakMap<Ball, Trail>();

  function trailOf(ball: Ball): Trail {
    let trail = trails.get(ball);
    if (!trail) trails.set(ball, (trail = new Trail(TRAIL_SECONDS)));
    return trail;
  }

  return {
    react: (event, state) => reactions.react(event, state),
    draw(state, frame) {
      painter.strokeWith('dim', 1.5, 0.32);
      painter.context.stroke(markings);
      drawCourt(painter, state, pulses, effects.isCalm);
      for (const pickup of state.pickups) drawPickup(painter, pickup);
      for (const paddle of state.paddles) {
        drawPaddle(painter, state, paddle, pulses.hits[paddle.seat], frame);
        drawPrize(painter, state, paddle.seat, pulses.prizes[paddle.seat]);
      }
      for (const ball of state.balls) {
        if (state.phase === 'serve') drawServe(painter, state, ball);
        drawBall(painter, state, ball, trailOf(ball), 1 - pulses.newBall.level ** 2, frame);
      }
      pulses.fade(frame.seconds);
    },
    traceHitboxes,
  };
}
