import { createFireworks } from '../../../contract/fireworks';
import type { View, ViewContext } from '../../../contract/view';
import { FULL_TURN } from '../../../engine/sim/math';
import { courtOf } from '../rules/court';
import type { Event } from '../rules/events';
import { barrierY } from '../rules/features';
import type { Input } from '../rules/input';
import { isVictory } from '../rules/match';
import type { State } from '../rules/state';
import { BALL, FEATURE, PADDLE, PICKUP } from '../rules/tuning';
import { SOUNDS } from '../sounds';
import { Reactions } from './reactions';
import { Scene } from './scene';

function traceHitboxes(state: State, path: CanvasPath): void {
  for (const { x, y, halfLength } of state.paddles) {
    path.rect(x - PADDLE.halfThickness, y - halfLength, PADDLE.halfThickness * 2, halfLength * 2);
  }
  for (const { x, y } of state.balls) {
    path.rect(x - BALL.radius, y - BALL.radius, BALL.radius * 2, BALL.radius * 2);
  }
  const { field, tick } = state;
  for (const at of courtOf(state).bumpers) {
    path.moveTo(field.width / 2 + FEATURE.bumperRadius, at * field.height);
    path.arc(field.width / 2, at * field.height, FEATURE.bumperRadius, 0, FULL_TURN);
  }
  for (const barrier of courtOf(state).barriers) {
    const top = barrierY(field, barrier, tick) - barrier.halfLength;
    path.rect(
      field.width / 2 - PADDLE.halfThickness,
      top,
      PADDLE.halfThickness * 2,
      barrier.halfLength * 2,
    );
  }
  for (const { x, y } of state.pickups) {
    path.moveTo(x + PICKUP.reach - BALL.radius, y);
    path.arc(x, y, PICKUP.reach - BALL.radius, 0, FULL_TURN);
  }
}

export function createView({ field }: State, context: ViewContext): View<State, Input, Event> {
  const scene = new Scene(context.painter, field);
  const reactions = new Reactions(context, scene);
  const setOffFireworks = createFireworks(context, field, SOUNDS.firework);
  return {
    react: (event, state) => reactions.react(event, state),
    draw(state, frame) {
      if (isVictory(state) && state.waitTicks > 0) setOffFireworks(frame.seconds);
      scene.draw(state, frame);
    },
    traceHitboxes,
  };
}
