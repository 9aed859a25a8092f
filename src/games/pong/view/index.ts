import { FULL_TURN } from '../../../engine/sim/math';
import type { View, ViewContext } from '../../game-surface';
import type { Event, Input } from '../rules/signals';
import type { State } from '../rules/state';
import { BALL_RADIUS, PADDLE_HALF_THICKNESS, PICKUP_REACH } from '../rules/tuning';
import { Picture } from './picture';
import { Reactions } from './reactions';

function traceHitboxes(state: State, path: CanvasPath): void {
  for (const { x, y, halfLength } of state.paddles) {
    path.rect(x - PADDLE_HALF_THICKNESS, y - halfLength, PADDLE_HALF_THICKNESS * 2, halfLength * 2);
  }
  for (const { x, y } of state.balls) {
    path.rect(x - BALL_RADIUS, y - BALL_RADIUS, BALL_RADIUS * 2, BALL_RADIUS * 2);
  }
  for (const { x, y } of state.pickups) {
    path.moveTo(x + PICKUP_REACH - BALL_RADIUS, y);
    path.arc(x, y, PICKUP_REACH - BALL_RADIUS, 0, FULL_TURN);
  }
}

export function createView({ field }: State, context: ViewContext): View<State, Input, Event> {
  const picture = new Picture(context.painter, field);
  const reactions = new Reactions(context, picture);
  return {
    react: (event, state) => reactions.react(event, state),
    draw: (state, frame) => picture.draw(state, frame),
    traceHitboxes,
  };
}
