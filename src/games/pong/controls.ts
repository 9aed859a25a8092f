import { DragZone } from '../../engine/input/drag-zone';
import { clamp, lerp } from '../../engine/sim/math';
import type { Controls, ControlsContext, Hint } from '../game-surface';
import { swingVelocity } from './rules/paddle';
import { createInput, type Input } from './rules/signals';
import type { Paddle, Seat, State } from './rules/state';
import { PADDLE_TOP_SPEED } from './rules/tuning';
import { TEXT } from './text';

/** The paddle outruns the finger, so it reaches a wall before the finger reaches the edge. */
const DRAG_GAIN = 1.25;
/** A key starts gently, so that a tap is a nudge, and gathers speed while it is held. */
const KEY_PUSH = { first: 0.35, full: 0.85 };

/** By seat: the keys towards -y and +y. */
const SIDEWAYS_KEYS = [
  ['KeyW', 'KeyS'],
  ['ArrowUp', 'ArrowDown'],
] as const;
const UPRIGHT_KEYS = [
  ['KeyA', 'KeyD'],
  ['ArrowLeft', 'ArrowRight'],
] as const;

function soloHints(isUpright: boolean, isLeftHanded: boolean): Hint[] {
  // Sideways the thumb rests in one of the two thumb zones, clear of the court.
  const sidewaysPlace = isLeftHanded ? 'near' : 'far';
  return [
    {
      place: isUpright ? 'near' : sidewaysPlace,
      gesture: 'drag',
      touch: TEXT.hints.solo(isUpright),
      keys: TEXT.hints.soloKeys(isUpright),
    },
  ];
}

function versusHints(isUpright: boolean): Hint[] {
  const { versus, nearKeys, farKeys } = TEXT.hints;
  return [
    { place: 'near', seat: 0, gesture: 'drag', touch: versus, keys: nearKeys(isUpright) },
    { place: 'far', seat: 1, gesture: 'drag', touch: versus, keys: farKeys(isUpright) },
  ];
}

export function createControls(
  { opponent, field }: State,
  { camera, keys, pads, preferences }: ControlsContext,
): Controls<State, Input> {
  const { isTurned } = camera;
  const isSolo = opponent !== null;
  const keyPairs = isTurned ? UPRIGHT_KEYS : SIDEWAYS_KEYS;
  const isNearHalf = (x: number, y: number): boolean => camera.worldX(x, y) < field.width / 2;
  const zones = isSolo
    ? [new DragZone(() => true)]
    : [new DragZone(isNearHalf, 0), new DragZone(() => true, 1)];
  const input = createInput();

  function dragOf(zone: DragZone, paddle: Paddle): number {
    if (zone.wasHovered) return camera.worldY(zone.x, zone.y) - paddle.y;
    const pixels = isTurned ? zone.dragX : zone.dragY;
    return (pixels / camera.scale) * DRAG_GAIN * preferences.dragSensitivity;
  }

  function keyAxis(seat: Seat): number {
    return keys.axis(keyPairs[seat][0], keyPairs[seat][1]);
  }

  function pushOf(state: State, paddle: Paddle): number {
    // One person may use either player's keys.
    const axis = keyAxis(paddle.seat) || (isSolo ? keyAxis(1) : 0);
    const stick = pads[paddle.seat].left;
    if (axis === 0) return isTurned ? stick.x : stick.y;
    const momentum = (axis * swingVelocity(state, paddle)) / (PADDLE_TOP_SPEED / 2);
    return axis * lerp(KEY_PUSH.first, KEY_PUSH.full, clamp(momentum, 0, 1));
  }

  function steer(state: State, seat: Seat): void {
    const zone = zones[seat];
    if (!zone) return;
    input[seat].drag = dragOf(zone, state.paddles[seat]);
    input[seat].push = pushOf(state, state.paddles[seat]);
  }

  return {
    zones,
    hints: isSolo ? soloHints(isTurned, preferences.isLeftHanded) : versusHints(isTurned),
    read(state) {
      steer(state, 0);
      steer(state, 1);
      return input;
    },
  };
}
