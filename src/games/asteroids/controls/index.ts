import { BUTTON, type Pad } from '../../../engine/input/gamepads';
import type { Keys } from '../../../engine/input/keys';
import type { Camera } from '../../../engine/render/camera';
import { itemAt } from '../../../engine/sim/list';
import { magnitude } from '../../../engine/sim/math';
import type { Controls, ControlsContext, Hint } from '../../game-surface';
import { idleInput, type Input, type Pilot } from '../rules/input';
import type { Ship, State } from '../rules/state';
import { flyWithOneStick, flyWithTwoSticks, SCHEMES, type Push, type Scheme } from '../schemes';
import { TEXT } from '../text';
import { seatColor } from '../view/craft';
import { Cursor } from './cursor';
import { drawJumpButton, drawSticks, labelJumpButton } from './draw';
import { layOutCoop, layOutSolo, strongSide, type Station } from './layout';

/** Each player's keys. One player alone may use both sets. */
const KEY_SETS = [
  { left: 'KeyA', right: 'KeyD', thrust: 'KeyW', jump: 'ShiftLeft' },
  { left: 'ArrowLeft', right: 'ArrowRight', thrust: 'ArrowUp', jump: 'ShiftRight' },
] as const;

/** Clicking farther from the ship than this flies it that way, as well as firing. */
const MOUSE_CHASE_DISTANCE = 240;

const move: Push = { angle: 0, strength: 0 };
const aim: Push = { angle: 0, strength: 0 };

/** Takes the thumb's stick or the gamepad's, whichever is pushed harder, into the world. */
function readPush(push: Push, camera: Camera, thumb: Push | undefined, pad: Push): void {
  const stick = thumb && thumb.strength > pad.strength ? thumb : pad;
  push.strength = stick.strength;
  push.angle = camera.worldAngle(stick.angle);
}

function readSticks(
  pilot: Pilot,
  camera: Camera,
  station: Station,
  scheme: Scheme,
  pad: Pad,
): void {
  const { action, jump } = station;
  readPush(move, camera, station.move, pad.left);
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
  pilot.isJumping ||= keys.wasPressed(set.jump);
}

function addMouse(pilot: Pilot, camera: Camera, cursor: Cursor, ship: Ship): void {
  if (!cursor.isInUse || pilot.turn !== 0) return;
  const x = camera.worldX(cursor.x, cursor.y) - ship.x;
  const y = camera.worldY(cursor.x, cursor.y) - ship.y;
  pilot.facing ??= Math.atan2(y, x);
  pilot.isFiring ||= cursor.isHeld || cursor.wasPressed;
  if (cursor.isHeld && magnitude(x, y) > MOUSE_CHASE_DISTANCE) pilot.thrust = 1;
}

function soloHints(scheme: Scheme, side: number): Hint[] {
  const strong = side > 0 ? 'bottom-right' : 'bottom-left';
  const weak = side > 0 ? 'bottom-left' : 'bottom-right';
  const { hints } = TEXT;
  if (scheme === 'thumb') return [{ place: strong, gesture: 'stick', ...hints.thumb }];
  const isTwin = scheme === 'twin';
  return [
    { place: weak, gesture: 'stick', ...(isTwin ? hints.fly : hints.steer) },
    { place: strong, gesture: 'stick', ...(isTwin ? hints.aim : hints.fire) },
  ];
}

const COOP_HINTS: Hint[] = [
  { place: 'near', seat: 0, gesture: 'stick', ...TEXT.hints.firstSeat },
  { place: 'far', seat: 1, gesture: 'stick', ...TEXT.hints.secondSeat },
];

export function createControls(
  { ships }: State,
  { camera, keys, pads, preferences }: ControlsContext,
): Controls<State, Input> {
  const isCoop = ships.length > 1;
  const scheme = isCoop
    ? 'thumb'
    : (SCHEMES.find((id) => id === preferences.choices.scheme) ?? 'twin');
  const side = strongSide(preferences);
  const stations = ships.map((_, seat) =>
    isCoop ? layOutCoop(camera, seat, side) : layOutSolo(camera, scheme, side),
  );
  const cursor = new Cursor();
  const sticks = stations.flatMap((station) => [station.move, station.action ?? []].flat());
  for (const stick of sticks) {
    stick.isFloating = preferences.choices.sticks !== 'fixed';
    // Between two players, a mouse is one more finger.
    if (!isCoop) stick.cursor = cursor;
  }
  const input = idleInput();
  let hasTouch: boolean | undefined;

  return {
    zones: [...stations.map(({ jump }) => jump.zone), cursor, ...sticks],
    hints: isCoop ? COOP_HINTS : soloHints(scheme, side),

    read(state) {
      for (let seat = 0; seat < stations.length; seat++) {
        readSticks(itemAt(input, seat), camera, itemAt(stations, seat), scheme, itemAt(pads, seat));
      }
      const pilot = input[0];
      addKeys(pilot, keys, KEY_SETS[0]);
      addKeys(isCoop ? input[1] : pilot, keys, KEY_SETS[1]);
      addMouse(pilot, camera, cursor, itemAt(state.ships, 0));
      pilot.isFiring ||= keys.isDown('Space');
      pilot.isJumping ||= keys.wasPressed('KeyH');
      return input;
    },

    draw(painter, state) {
      if (state.isOver) return;
      hasTouch ??= navigator.maxTouchPoints > 0;
      for (let seat = 0; seat < stations.length; seat++) {
        const station = itemAt(stations, seat);
        if (hasTouch || station.move.isHeld) drawSticks(painter, station, scheme, seatColor(seat));
        drawJumpButton(painter, station, itemAt(state.ships, seat));
        if (state.tick === 0) labelJumpButton(painter, station);
      }
    },
  };
}
