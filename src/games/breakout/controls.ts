import type { Controls, ControlsContext, Hint } from '../../contract/controls';
import { dragTravel, DragZone } from '../../engine/input/drag-zone';
import { BUTTON } from '../../engine/input/gamepads';
import type { Size } from '../../engine/sim/body';
import { clamp } from '../../engine/sim/math';
import { centreX } from './rules/court';
import type { Input } from './rules/input';
import type { State } from './rules/state';
import { t } from './text/index';

const KEYS = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  serve: ['Space', 'ArrowUp', 'KeyW'],
};

/** The paddle outruns the finger, so that it is at the wall before the finger is at the edge. */
const UPRIGHT_GAIN = 1.25;
/** Sideways, a thumb has the same reach and the court is wider. */
const SIDEWAYS_GAIN = 1.5;
const ABSOLUTE_GAIN = 1.12;

/** How far the hint's fingertip is from the screen's edges, in CSS pixels. */
const HINT_INSET = { side: 110, bottom: 77 };

/** Upright, it is under the paddle. Sideways, it is in the corner of the player's own hand. */
function createHint(screen: Size, isSideways: boolean, isLeftHanded: boolean): Hint {
  const cornerX = isLeftHanded ? HINT_INSET.side : screen.width - HINT_INSET.side;
  return {
    at: { x: isSideways ? cornerX : screen.width / 2, y: screen.height - HINT_INSET.bottom },
    gesture: 'dragX',
    touch: t('hint.touch'),
    keys: t('hint.keys'),
  };
}

export function createControls(
  { field }: State,
  { camera, keys, pads: [pad], preferences }: ControlsContext,
): Controls<State, Input> {
  const zone = new DragZone(() => true);
  const input: Input = { drag: 0, steer: 0, isServing: false, isHolding: false };
  const isAbsolute = preferences.choices.drag === 'absolute';
  const isSideways = field.width > field.height;
  const gain = (isSideways ? SIDEWAYS_GAIN : UPRIGHT_GAIN) * preferences.dragSensitivity;

  function drag({ paddle, court }: State): number {
    if (!isAbsolute || zone.wasHovered) return dragTravel(zone, camera, 'x', paddle.x, gain);
    if (!zone.isHeld && !zone.wasLifted) return 0;
    const fromCentre = camera.worldX(zone.x, zone.y) - centreX(court);
    return centreX(court) + fromCentre * ABSOLUTE_GAIN - paddle.x;
  }

  return {
    zones: [zone],
    keyCodes: Object.values(KEYS).flat(),
    hints: [createHint(camera.screen, isSideways, preferences.isLeftHanded)],
    read(state) {
      const keySteer = Number(keys.isAnyDown(KEYS.right)) - Number(keys.isAnyDown(KEYS.left));
      input.drag = drag(state);
      input.steer = clamp(keySteer + pad.left.x, -1, 1);
      input.isServing =
        zone.wasLifted || keys.wasAnyPressed(KEYS.serve) || pad.wasPressed(BUTTON.south);
      input.isHolding = zone.isHeld || keys.isAnyDown(KEYS.serve) || pad.isDown(BUTTON.south);
      return input;
    },
  };
}
