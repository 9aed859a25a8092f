import { createFireworks } from '../../../contract/fireworks';
import type { View, ViewContext } from '../../../contract/view';
import { traceBox, traceCircle } from '../../../engine/render/hitboxes';
import { courtOf } from '../rules/court';
import type { Event } from '../rules/events';
import { barrierY } from '../rules/features';
import type { Input } from '../rules/input';
import { isVictory } from '../rules/match';
import type { State } from '../rules/state';
import { BALL, FEATURE, PADDLE, PICKUP } from '../rules/tuning';
import { SOUNDS } from '../sounds';
import { createReactions } from './reactions';
import { Scene } from './scene';

function traceHitboxes(state: State, path: CanvasPath): void {
  const { field, tick } = state;
  const { bumpers, barriers } = courtOf(state);
  const x = field.width / 2;
  for (const paddle of state.paddles)
    traceBox(path, paddle, PADDLE.halfThickness, paddle.halfLength);
  for (const ball of state.balls) traceBox(path, ball, BALL.radius);
  for (const share of bumpers)
    traceCircle(path, { x, y: share * field.height }, FEATURE.bumperRadius);
  for (const barrier of barriers) {
    const y = barrierY(field, barrier, tick);
    traceBox(path, { x, y }, PADDLE.halfThickness, barrier.halfLength);
  }
  for (const pickup of state.pickups) traceCircle(path, pickup, PICKUP.reach - BALL.radius);
}

export function createView({ field }: State, context: ViewContext): View<State, Input, Event> {
  const scene = new Scene(context.painter, field);
  const setOffFireworks = createFireworks(context, field, SOUNDS.firework);
  return {
    react: createReactions(context, scene),
    draw(state, frame) {
      if (isVictory(state) && state.waitTicks > 0) setOffFireworks(frame.seconds);
      scene.draw(state, frame);
    },
    traceHitboxes,
  };
}
