import type { Controls, ControlsContext } from '../../../contract/controls';
import { BUTTON, type Pad } from '../../../engine/input/gamepads';
import type { Keys } from '../../../engine/input/keys';
import type { Camera } from '../../../engine/render/camera';
import { at } from '../../../engine/sim/list';
import { magnitude } from '../../../engine/sim/math';
import { idleInput, type Input, type Pilot } from '../rules/input';
import type { Ship, State } from '../rules/state';
import { hasSectors } from '../rules/waves';
import { flyWithOneStick, flyWithTwoSticks, SCHEMES, type Push, type Scheme } from '../schemes';
import { seatColor } from '../view/craft';
import { drawCoach } from './coach';
import { Cursor } from './cursor';
import { drawJumpButton, drawJumpLabel, drawSticks } from './draw';
import { coopHint, soloHints } from './hints';
import { layOutCoop, layOutSolo, strongSide, type TouchLayout } from './layout';
import { drawTray } from './tray';

/** Each seat's keys. One player alone may use both sets. */
const KEY_SETS = [
  { left: 'KeyA', right: 'KeyD', thrust: 'KeyW', jump: ['ShiftLeft', 'KeyH'] },
  { left: 'ArrowLeft', right: 'ArrowRight', thrust: 'ArrowUp', jump: ['ShiftRight'] },
] as const;
const FIRE_KEY = 'Space';
const KEY_CODES = [FIRE_KEY, ...KEY_SETS.flatMap((set) => Object.values(set).flat())];

/** Clicking farther from the ship than this flies it that way, as well as firing. */
const MOUSE_CHASE_DISTANCE = 240;

const move: Push = { angle: 0, strength: 0 };
const aim: Push = { angle: 0, strength: 0 };

/** Reads the touch stick or the gamepad's, whichever is pushed harder, as a push in the world. */
function readPush(push: Push, camera: Camera, thumb: Push | undefined, pad: Push): void {
  const stick = thumb && thumb.strength > pad.strength ? thumb : pad;
  push.strength = stick.strength;
  push.angle = camera.worldAngle(stick.angle);
}

function readSticks(
  pilot: Pilot,
  camera: Camera,
  layout: TouchLayout,
  scheme: Scheme,
  pad: Pad,
): void {
  const { action, jump } = layout;
  readPush(move, camera, layout.move, pad.left);
  readPush(aim, camera, scheme === 'twin' ? action : undefined, pad.right);
  if (scheme === 'twin' || aim.strength > 0) flyWithTwoSticks(pilot, move, aim);
  else flyWithOneStick(pilot, move, !action);
  // A thumb that rests or taps on the second stick fires straight ahead.
  if (action) pilot.isFiring ||= action.isHeld || action.wasPressed;
  pilot.isFiring ||= pad.isDown(BUTTON.south) || pad.isDown(BUTTON.rightTrigger);
  pilot.isJumping = jump.zone.wasPressed || pad.wasPressed(BUTTON.east);
  pilot.turn = 0;
}

function addKeys(pilot: Pilot, keys: Keys, set: (typeof KEY_SETS)[number]): void {
  pilot.turn ||= keys.axis(set.left, set.right);
  if (keys.isDown(set.thrust)) pilot.thrust = 1;
  pilot.isJumping ||= keys.wasAnyPressed(set.jump);
}

function addMouse(pilot: Pilot, camera: Camera, cursor: Cursor, ship: Ship): void {
  if (!cursor.isInUse || pilot.turn !== 0) return;
  const x = camera.worldX(cursor.x, cursor.y) - ship.x;
  const y = camera.worldY(cursor.x, cursor.y) - ship.y;
  pilot.facing ??= Math.atan2(y, x);
  pilot.isFiring ||= cursor.isHeld || cursor.wasPressed;
  if (cursor.isHeld && magnitude(x, y) > MOUSE_CHASE_DISTANCE) pilot.thrust = 1;
}

export function createControls(
  { ships }: State,
  { camera, keys, pads, preferences }: ControlsContext,
): Controls<State, Input> {
  const isCoop = ships.length > 1;
  const scheme = isCoop
    ? 'thumb'
    : (SCHEMES.find((id) => id === preferences.choices.scheme) ?? 'twin');
  const side = strongSide(preferences);
  const layouts = ships.map((_, seat) =>
    isCoop ? layOutCoop(camera, seat, side) : layOutSolo(camera, scheme, side),
  );
  const cursor = new Cursor();
  const sticks = layouts.flatMap((layout) => [layout.move, layout.action ?? []].flat());
  for (const stick of sticks) {
    stick.isFloating = preferences.choices.sticks !== 'fixed';
    // In co-op the mouse does not aim: it drags a stick, as a finger does.
    if (!isCoop) stick.cursor = cursor;
  }
  const input = idleInput();
  let hasTouch: boolean | undefined;

  return {
    zones: [...layouts.map(({ jump }) => jump.zone), cursor, ...sticks],
    keyCodes: KEY_CODES,
    hints: layouts.flatMap((layout) => (isCoop ? coopHint(layout) : soloHints(layout, scheme))),

    read(state) {
      for (const [seat, layout] of layouts.entries()) {
        readSticks(at(input, seat), camera, layout, scheme, at(pads, seat));
      }
      const pilot = input[0];
      addKeys(pilot, keys, KEY_SETS[0]);
      addKeys(isCoop ? input[1] : pilot, keys, KEY_SETS[1]);
      addMouse(pilot, camera, cursor, at(state.ships, 0));
      pilot.isFiring ||= keys.isDown(FIRE_KEY);
      return input;
    },

    draw(painter, state) {
      if (state.isOver) return;
      hasTouch ??= navigator.maxTouchPoints > 0;
      for (const [seat, layout] of layouts.entries()) {
        if (hasTouch || layout.move.isHeld) drawSticks(painter, layout, scheme, seatColor(seat));
        if (hasTouch) drawCoach(painter, layout, scheme, state);
        drawJumpButton(painter, layout, at(state.ships, seat));
        if (state.tick === 0) drawJumpLabel(painter, layout);
        else if (hasSectors(state) && !state.lesson)
          drawTray(painter, layout, at(state.ships, seat));
      }
    },
  };
}
