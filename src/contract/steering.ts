// Controls for a craft that only turns: one stick anywhere on the screen, keys, the mouse or a pad.
import { STICK_RADIUS, Thumbstick } from '../engine/input/thumbstick';
import { drawThumbstick } from '../engine/render/stick';
import type { Point } from '../engine/sim/body';
import { angleBetween, clamp } from '../engine/sim/math';
import type { Controls, ControlsContext, Hint } from './controls';

/** Within this angle of the wanted heading the turn eases off, so that it settles without a wobble. */
const EASING_RADIANS = 0.15;
/** From the resting stick's rim to the screen's edge, in CSS pixels. */
const STICK_MARGIN = 28;

interface Steering {
  /** From -1 to 1 of the tightest turn. Clockwise is positive. */
  turn: number;
}

class SteeringStick extends Thumbstick {
  /** Where the mouse is, while it is what steers. */
  mouse: Point | undefined;

  override hover(x: number, y: number): void {
    this.mouse = { x, y };
  }
}

export function createSteering<State>(
  { camera, keys, pads, preferences }: ControlsContext,
  craftOf: (state: State) => Point & { heading: number },
  words: Pick<Hint, 'touch' | 'keys'>,
): Controls<State, Steering> {
  const { width, height } = camera.screen;
  const stick = new SteeringStick(() => true);
  const sideShare = preferences.isLeftHanded ? 0.18 : 0.82;
  stick.home.x = width * (width > height ? sideShare : 0.5);
  stick.home.y = height - STICK_RADIUS - STICK_MARGIN;
  const input = { turn: 0 };

  function wantedHeading(craft: Point): number | undefined {
    const pushed = stick.strength > 0 ? stick : pads[0].left;
    if (pushed.strength > 0) return camera.worldAngle(pushed.angle);
    if (!stick.mouse) return undefined;
    const { x, y } = stick.mouse;
    return Math.atan2(camera.worldY(x, y) - craft.y, camera.worldX(x, y) - craft.x);
  }

  return {
    zones: [stick],
    keyCodes: ['ArrowLeft', 'ArrowRight', 'KeyA', 'KeyD'],
    hints: [{ at: stick.home, gesture: 'stick', ...words }],
    read(state) {
      const craft = craftOf(state);
      const keyTurn = keys.axis('ArrowLeft', 'ArrowRight') || keys.axis('KeyA', 'KeyD');
      // A mouse that lies still must not pull the craft back when another device lets go.
      if (keyTurn !== 0 || stick.strength > 0 || pads[0].left.strength > 0) stick.mouse = undefined;
      const angleOff = angleBetween(craft.heading, wantedHeading(craft) ?? craft.heading);
      input.turn = keyTurn || clamp(angleOff / EASING_RADIANS, -1, 1);
      return input;
    },
    draw(painter) {
      if (stick.isHeld || navigator.maxTouchPoints > 0) drawThumbstick(painter, stick, 'ink');
    },
  };
}
