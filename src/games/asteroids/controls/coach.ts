// During the lesson, a gold knob shows which stick to push, and which way.
import { STICK_RADIUS, type Thumbstick } from '../../../engine/input/thumbstick';
import type { Painter } from '../../../engine/render/painter';
import { at } from '../../../engine/sim/list';
import { secondsToTicks } from '../../../engine/sim/time';
import { lessonSpot } from '../rules/lesson';
import type { State } from '../rules/state';
import { TURN_ONLY_STRENGTH, type Scheme } from '../schemes';
import type { TouchLayout } from './layout';

const KNOB_RADIUS = 14;
/** The knob slides out, rests there, and starts again. */
const SLIDE_TICKS = secondsToTicks(0.5);
const REPEAT_TICKS = secondsToTicks(1.4);

interface Advice {
  stick: Thumbstick;
  /** How far to push it, from 0 to 1. */
  strength: number;
}

export function adviceFor(layout: TouchLayout, scheme: Scheme, state: State): Advice | undefined {
  const { move, action } = layout;
  if (state.lesson === 'fly') return { stick: move, strength: 1 };
  if (state.lesson !== 'shoot') return undefined;
  if (action && scheme === 'twin') return { stick: action, strength: 1 };
  // In the classic scheme the button is shown until it is held, and then the stick that aims.
  if (action && !action.isHeld) return { stick: action, strength: 0 };
  return { stick: move, strength: TURN_ONLY_STRENGTH };
}

export function drawCoach(
  painter: Painter,
  layout: TouchLayout,
  scheme: Scheme,
  state: State,
): void {
  const advice = adviceFor(layout, scheme, state);
  if (!advice) return;
  const { camera } = painter;
  const [ship, spot] = [at(state.ships, 0), lessonSpot(state)];
  const angle = Math.atan2(
    camera.screenY(spot.x, spot.y) - camera.screenY(ship.x, ship.y),
    camera.screenX(spot.x, spot.y) - camera.screenX(ship.x, ship.y),
  );
  const progress = Math.min(1, (state.roundTicks % REPEAT_TICKS) / SLIDE_TICKS);
  const reach = STICK_RADIUS * advice.strength * progress;
  const { x, y } = advice.stick.centre;
  painter.screen();
  painter.strokeWith('gold', 3);
  painter.ring(x, y, STICK_RADIUS);
  painter.fillWith('gold', 0.85);
  painter.disc(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, KNOB_RADIUS);
}
