import type { View, ViewContext } from '../../../contract/view';
import { traceCircle } from '../../../engine/render/hitboxes';
import { lerp } from '../../../engine/sim/math';
import type { Event } from '../rules/events';
import type { Input } from '../rules/input';
import type { State } from '../rules/state';
import { REACH } from '../rules/tuning';
import { SOUNDS } from '../sounds';
import { react } from './reactions';
import { Scene } from './scene';
import { danger } from './summary';

export function createView(_state: State, context: ViewContext): View<State, Input, Event> {
  const scene = new Scene(context.painter);
  let sinceAlarmSeconds = 0;

  /** Quicker and higher as the nearest missile closes. */
  function soundAlarm(level: number, seconds: number): void {
    sinceAlarmSeconds += seconds;
    if (level === 0 || sinceAlarmSeconds < lerp(1, 0.14, level)) return;
    sinceAlarmSeconds = 0;
    context.feedback.play(SOUNDS.alarm, Math.round(level * 12));
  }

  return {
    react: (event, state) => react(context, event, state),
    draw(state, frame) {
      scene.drawSky(state, frame);
      soundAlarm(danger(state), frame.seconds);
    },
    drawOverEffects: (state, frame) => scene.drawBodies(state, frame),
    traceHitboxes: ({ plane }, path) => traceCircle(path, plane, REACH.hit),
  };
}
