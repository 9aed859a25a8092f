import { DragZone } from '../../engine/input/drag-zone';
import { BUTTON } from '../../engine/input/gamepads';
import { clamp } from '../../engine/sim/math';
import type { ChoiceOption } from '../game';
import type { Controls, ControlsContext } from '../game-surface';
import { centreX } from './rules/court';
import type { Input, State } from './rules/state';
import { TEXT } from './text';

/** The paddle outruns the finger, so that it is at the wall before the finger is at the edge. */
const UPRIGHT_GAIN = 1.25;
/** Sideways, a thumb has the same reach and the court is wider. */
const SIDEWAYS_GAIN = 1.9;
const ABSOLUTE_GAIN = 1.12;

export const DRAG_PREFERENCE: ChoiceOption = {
  kind: 'choice',
  id: 'drag',
  label: TEXT.drag,
  choices: [
    { value: 'relative', label: TEXT.relative },
    { value: 'absolute', label: TEXT.absolute },
  ],
  initial: 'relative',
};

export function createControls(
  { field }: State,
  { camera, keys, pads: [pad], preferences }: ControlsContext,
): Controls<State, Input> {
  const zone = new DragZone(() => true);
  const input: Input = { drag: 0, steer: 0, isServing: false };
  const isAbsolute = preferences.choices[DRAG_PREFERENCE.id] === 'absolute';
  const isSideways = field.width > field.height;
  const gain = (isSideways ? SIDEWAYS_GAIN : UPRIGHT_GAIN) * preferences.dragSensitivity;
  const corner = preferences.isLeftHanded ? 'bottom-left' : 'bottom-right';

  function drag({ paddle, court }: State): number {
    const pointerX = camera.worldX(zone.x, zone.y);
    if (zone.wasHovered) return pointerX - paddle.x;
    if (!isAbsolute) return (zone.dragX / camera.scale) * gain;
    if (!zone.isHeld && !zone.wasLifted) return 0;
    return centreX(court) + (pointerX - centreX(court)) * ABSOLUTE_GAIN - paddle.x;
  }

  return {
    zones: [zone],
    hints: [
      {
        place: isSideways ? corner : 'bottom',
        gesture: 'drag',
        touch: TEXT.touchHint,
        keys: TEXT.keysHint,
      },
    ],
    read(state) {
      const keyed = keys.axis('ArrowLeft', 'ArrowRight') + keys.axis('KeyA', 'KeyD');
      input.drag = drag(state);
      input.steer = clamp(keyed + pad.left.x, -1, 1);
      input.isServing =
        zone.wasLifted ||
        keys.wasPressed('Space') ||
        keys.wasPressed('ArrowUp') ||
        keys.wasPressed('KeyW') ||
        pad.wasPressed(BUTTON.south);
      return input;
    },
  };
}
