import { FULL_TURN } from '../../../engine/sim/math';
import type { View, ViewContext } from '../../game-surface';
import type { Event, Input } from '../rules/signals';
import type { State } from '../rules/state';
import { BALL, PADDLE, PICKUP } from '../rules/tuning';
import { Picture } from './picture';
import { Reactions } from './reactions';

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
  const picture = new Picture(context.painter, field);
  const reactions = new Reactions(context, picture);
  return {
    react: (event, state) => reactions.react(event, state),
    draw: (state, frame) => picture.draw(state, frame),
    traceHitboxes,
  };
}
