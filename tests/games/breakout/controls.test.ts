import { describe, expect, it } from 'vitest';
import { createPads } from '../../../src/engine/input/gamepads';
import { Keys } from '../../../src/engine/input/keys';
import { Camera } from '../../../src/engine/render/camera';
import { createControls } from '../../../src/games/breakout/controls';
import { drawnPaddleX } from '../../../src/games/breakout/view/actors';
import { land } from '../../support/zones';
import { run, SCREENS, start } from './support';

function setUp({
  screen = SCREENS.phone,
  drag = 'relative',
  dragSensitivity = 1,
  isLeftHanded = false,
} = {}) {
  const state = start('campaign', 1, 1, screen);
  const camera = new Camera();
  camera.showField(screen, state.field, false);
  const keys = new Keys();
  const pads = createPads();
  const preferences = { isLeftHanded, dragSensitivity, choices: { drag } };
  const controls = createControls(state, { camera, keys, pads, preferences });
  const read = () => ({ ...controls.read(state) });
  return { state, camera, keys, pads, controls, zone: controls.zones[0]!, read };
}

describe('a finger', () => {
  it('moves the paddle by its travel, not to its place, and serves as it lifts', () => {
    const { zone, read } = setUp();
    land(zone, 40, 700);
    expect(read()).toEqual({ drag: 0, steer: 0, isServing: false, isHolding: true });
    zone.move(60, 650);
    expect(read().drag).toBeGreaterThan(20);
    expect(read()).toEqual(read());
    zone.lift();
    expect(read().isServing).toBe(true);
  });

  it('goes further with a higher sensitivity', () => {
    const [usual, high] = [1, 1.5].map((dragSensitivity) => {
      const { zone, read } = setUp({ dragSensitivity });
      zone.move(20, 0);
      return read().drag;
    });
    expect(high).toBeCloseTo(usual! * 1.5);
  });

  describe.each(Object.entries(SCREENS))('on a %s', (_name, screen) => {
    it.each(['relative', 'absolute'])(
      'has the narrowest paddle at the wall 24 px from the edge (%s)',
      (drag) => {
        const { state, zone, read } = setUp({ screen, drag });
        state.level = 60;
        state.timers.narrow = 1000;
        run(state, 100);
        land(zone, screen.width / 2, 300);
        zone.move(24, 300);
        run(state, 1, read());
        expect(state.paddle.x - state.paddle.halfWidth).toBeCloseTo(state.court.left);
      },
    );
  });

  it('has the paddle drawn at its newest place before a tick has run', () => {
    const { state, zone, read } = setUp();
    zone.move(30, 0);
    const drawn = drawnPaddleX(state, { alpha: 0.3, seconds: 0, pending: read() });
    run(state, 1, read());
    expect(drawn).toBeCloseTo(state.paddle.x, 2);
  });
});

it('puts the paddle under a mouse', () => {
  const { state, camera, zone, read } = setUp();
  zone.hover(100, 300);
  run(state, 1, read());
  expect(camera.screenX(state.paddle.x, 0)).toBeCloseTo(100);
});

it('steers and serves by keys and by gamepad', () => {
  const { keys, pads, read } = setUp();
  keys.press('KeyA');
  keys.press('ArrowLeft');
  keys.press('Space');
  expect(read()).toEqual({ drag: 0, steer: -1, isServing: true, isHolding: true });
  keys.clear();
  pads[0].update({ buttons: [{ pressed: true }], axes: [1, 0] } as unknown as Gamepad);
  expect(read()).toEqual({ drag: 0, steer: 1, isServing: true, isHolding: true });
});

it('lists exactly the keys that it acts on', () => {
  const codes = ['Space', 'Enter', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
  codes.push(...Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `Key${letter}`));
  const used = codes.filter((code) => {
    const { keys, read } = setUp();
    keys.press(code);
    return read().steer !== 0 || read().isServing;
  });
  expect(setUp().controls.keyCodes.toSorted()).toEqual(used.toSorted());
});

it("puts the hint under the paddle, or sideways in the corner of the player's hand", () => {
  const screen = SCREENS['phone sideways'];
  expect(setUp().controls.hints[0]?.at.x).toBe(SCREENS.phone.width / 2);
  expect(setUp({ screen, isLeftHanded: true }).controls.hints[0]?.at.x).toBeLessThan(
    screen.width / 4,
  );
  expect(setUp({ screen }).controls.hints[0]?.at.x).toBeGreaterThan(screen.width * 0.75);
});
