import type { View, ViewContext } from '../../../contract/view';
import { FULL_TURN } from '../../../engine/sim/math';
import type { Event } from '../rules/events';
import type { Input } from '../rules/input';
import type { State } from '../rules/state';
import { BALL, PADDLE, PICKUP } from '../rules/tuning';
import { Reactions } from './reactions';
import { Scene } from './scene';

function traceHitboxes(state: State, path: CanvasPath): void {
  for (const { x, y, halfLength } of state.paddles) {
    path.rect(x - PADDLE.halfThickness, y - halfLength, PADDLE.halfThickness * 2, halfLength * 2);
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
  const scene = new Scene(context.painter, field);
  const reactions = new Reactions(context, scene);
  return {
    react: (event, state) => reactions.react(event, state),
    draw: (state, frame) => scene.draw(state, frame),
    traceHitboxes,
  };
}
