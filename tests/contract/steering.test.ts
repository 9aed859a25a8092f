import { expect, it } from 'vitest';
import { createSteering } from '../../src/contract/steering';
import { createPads } from '../../src/engine/input/gamepads';
import { Keys } from '../../src/engine/input/keys';
import { Camera } from '../../src/engine/render/camera';
import { land } from '../support/zones';

const SCREEN = { width: 400, height: 800 };

/** A craft that flies up the screen, at its centre, far from the world's origin. */
function setUp() {
  const craft = { x: 5000, y: -3000, heading: -Math.PI / 2 };
  const [camera, keys, pads] = [new Camera(), new Keys(), createPads()];
  camera.showArea(SCREEN, SCREEN);
  camera.follow(craft.x, craft.y);
  const context = { camera, keys, pads, preferences: { isLeftHanded: false } };
  const controls = createSteering(context, () => craft, { touch: '', keys: '' });
  return { keys, pad: pads[0], stick: controls.zones[0], turn: () => controls.read().turn };
}

it('turns towards where the stick is pushed, and not while the thumb rests', () => {
  const { stick, turn } = setUp();
  land(stick, 50, 100);
  expect(turn()).toBe(0);
  stick.move(90, 100);
  expect(turn()).toBe(1);
  stick.move(50, 60);
  expect(turn()).toBe(0);
});

it('turns towards where a gamepad is pushed', () => {
  const { pad, turn } = setUp();
  pad.left.set(-1, 0);
  expect(turn()).toBe(-1);
});

it('follows the mouse until a key takes over', () => {
  const { stick, keys, turn } = setUp();
  stick.hover(100, 400);
  expect(turn()).toBe(-1);
  keys.press('KeyD');
  expect(turn()).toBe(1);
  keys.clear();
  expect(turn()).toBe(0);
});
