import type { Controls, ControlsContext } from '../../../contract/controls';
import { dragTravel } from '../../../engine/input/drag-zone';
import { BUTTON } from '../../../engine/input/gamepads';
import { at } from '../../../engine/sim/list';
import { clamp, lerp } from '../../../engine/sim/math';
import { facing } from '../rules/court';
import { createInput, type Input } from '../rules/input';
import { swingVelocity } from '../rules/paddle';
import { SEATS, type Paddle, type Seat, type State } from '../rules/state';
import { PADDLE } from '../rules/tuning';
import { t } from '../text';
import { FlickZone } from './flick-zone';
import { orientationOf, soloHints, versusHints } from './hints';
import { SmashPrompt } from './prompt';

/** The paddle outruns the finger, so it reaches a wall before the finger reaches the edge. */
const DRAG_GAIN = 1.25;
/** A key starts gently, so that a tap is a nudge, and gathers speed while it is held. */
const KEY_PUSH = { first: 0.35, full: 0.85 };

/** By seat: the keys towards -y and +y. */
const MOVE_KEYS = {
  sideways: [
    ['KeyW', 'KeyS'],
    ['ArrowUp', 'ArrowDown'],
  ],
  upright: [
    ['KeyA', 'KeyD'],
    ['ArrowLeft', 'ArrowRight'],
  ],
} as const;

/** By seat: the key that points at the other end, and its name. */
const SMASH_KEYS = {
  sideways: [
    ['KeyD', 'D'],
    ['ArrowLeft', '←'],
  ],
  upright: [
    ['KeyW', 'W'],
    ['ArrowDown', '↓'],
  ],
} as const;
const SOLO_SMASH_KEYS = {
  sideways: ['Space', 'KeyD', 'ArrowRight'],
  upright: ['Space', 'KeyW', 'ArrowUp'],
};

export function createControls(
  { opponent, field }: State,
  { camera, keys, pads, preferences }: ControlsContext,
): Controls<State, Input> {
  const { isTurned } = camera;
  const isSolo = opponent !== null;
  const orientation = orientationOf(camera);
  const keyPairs = MOVE_KEYS[orientation];
  const isNearHalf = (x: number, y: number): boolean => camera.worldX(x, y) < field.width / 2;
  const people = isSolo ? SEATS.slice(0, 1) : SEATS;
  const zones = people.map((seat) => {
    const forward = isTurned ? { x: 0, y: -facing(seat) } : { x: facing(seat), y: 0 };
    return new FlickZone(seat === 0 && !isSolo ? isNearHalf : () => true, seat, forward);
  });
  const smashKeys = SMASH_KEYS[orientation];
  const smashCodes = isSolo ? [SOLO_SMASH_KEYS[orientation]] : smashKeys.map(([code]) => [code]);
  const prompts = people.map(
    (seat) => new SmashPrompt(seat, isSolo ? t('prompt.space') : smashKeys[seat][1]),
  );
  const dragGain = DRAG_GAIN * preferences.dragSensitivity;
  const input = createInput();

  function keyAxis(seat: Seat): number {
    return keys.axis(keyPairs[seat][0], keyPairs[seat][1]);
  }

  function pushOf(state: State, paddle: Paddle): number {
    // One person may use either player's keys.
    const axis = keyAxis(paddle.seat) || (isSolo ? keyAxis(1) : 0);
    const stick = pads[paddle.seat].left;
    if (axis === 0) return isTurned ? stick.x : stick.y;
    const momentum = (axis * swingVelocity(state, paddle)) / (PADDLE.topSpeed / 2);
    return axis * lerp(KEY_PUSH.first, KEY_PUSH.full, clamp(momentum, 0, 1));
  }

  function readSeat(state: State, seat: Seat): void {
    const zone = at(zones, seat);
    const paddle = state.paddles[seat];
    input[seat].drag = dragTravel(zone, camera, 'y', paddle.y, dragGain);
    input[seat].push = pushOf(state, paddle);
    input[seat].isFlicking =
      zone.wasFlicked ||
      keys.wasAnyPressed(at(smashCodes, seat)) ||
      pads[seat].wasPressed(BUTTON.south);
  }

  return {
    zones,
    keyCodes: [...keyPairs.flat(), ...smashCodes.flat()],
    hints: isSolo ? soloHints(camera, preferences.isLeftHanded) : versusHints(camera),
    read(state) {
      for (const seat of people) readSeat(state, seat);
      return input;
    },
    draw(painter, state) {
      for (const seat of people) {
        const zone = at(zones, seat);
        const prompt = at(prompts, seat);
        if (zone.isHeld || zone.isMouse) prompt.usesKeys = zone.isMouse;
        else if (input[seat].push !== 0) prompt.usesKeys = true;
        prompt.draw(painter, state);
      }
    },
  };
}
