import { describe, expect, test } from 'vitest';
import { createPads } from '../../../src/engine/input/gamepads';
import { Keys } from '../../../src/engine/input/keys';
import { Camera } from '../../../src/engine/render/camera';
import { createControls } from '../../../src/games/pong/controls';
import { land } from '../../support/zones';
import { PHONE, start, TABLET, tick } from './support';

function setUp(mode: string, screen = PHONE, overrides = {}) {
  const state = start(mode, { screen });
  const camera = new Camera();
  camera.showField(screen, state.field, true);
  const keys = new Keys();
  const pads = createPads();
  const preferences = { isLeftHanded: false, dragSensitivity: 1, choices: {}, ...overrides };
  const controls = createControls(state, { camera, keys, pads, preferences });
  const zoneAt = (x: number, y: number) => controls.zones.find((zone) => zone.contains(x, y))!;
  const pushes = () => controls.read(state).map(({ push }) => Math.sign(push));
  return { state, camera, keys, pads, controls, zoneAt, pushes };
}

describe('a finger', () => {
  test('belongs to the end where it lands, or anywhere against the computer', () => {
    expect(setUp('versus').zoneAt(200, 430).seat).toBe(0);
    expect(setUp('versus').zoneAt(200, 410).seat).toBe(1);
    expect(setUp('versus', TABLET).zoneAt(500, 700).seat).toBe(0);
    expect(setUp('versus', TABLET).zoneAt(520, 700).seat).toBe(1);
    expect(setUp('ladder').zoneAt(200, 10).seat).toBe(0);
  });

  test.each([1, 1.5])('drags 1.25 times its travel, times a sensitivity of %d', (sensitivity) => {
    const { state, camera, controls, zoneAt } = setUp('ladder', PHONE, {
      dragSensitivity: sensitivity,
    });
    land(zoneAt(100, 800), 100, 800);
    zoneAt(100, 800).move(140, 700);
    expect(controls.read(state)[0].drag * camera.scale).toBeCloseTo(50 * sensitivity);
  });

  test('is shown where its hand can rest, sideways', () => {
    const hintX = (isLeftHanded: boolean) =>
      setUp('ladder', TABLET, { isLeftHanded }).controls.hints[0]!.at.x;
    expect(hintX(true)).toBeLessThan(TABLET.width / 4);
    expect(hintX(false)).toBeGreaterThan(TABLET.width * 0.75);
  });
});

test('a mouse puts the paddle level with it', () => {
  const { state, camera, controls, zoneAt } = setUp('match', TABLET);
  zoneAt(600, 200).hover(600, 200);
  tick(state, controls.read(state));
  expect(camera.screenY(0, state.paddles[0].y)).toBeCloseTo(200);
});

describe.each([
  ['upright', PHONE, 'KeyA', 'ArrowRight', [1, 0]],
  ['sideways', TABLET, 'KeyW', 'ArrowDown', [0, 1]],
] as const)('%s', (_, screen, nearKey, farKey, [stickX, stickY]) => {
  test('two people share a keyboard', () => {
    const { keys, pushes } = setUp('versus', screen);
    keys.press(nearKey);
    keys.press(farKey);
    expect(pushes()).toEqual([-1, 1]);
  });

  test('each versus hint lies in its own seat’s zone, and faces its player', () => {
    const { controls, zoneAt, camera } = setUp('versus', screen);
    expect(controls.hints.map(({ at }) => zoneAt(at.x, at.y).seat)).toEqual([0, 1]);
    expect(controls.hints.map(({ seat }) => seat)).toEqual([0, 1]);
    expect(controls.hints.map(({ isFlipped }) => Boolean(isFlipped))).toEqual([
      false,
      camera.isTurned,
    ]);
  });

  test.each(['match', 'versus'])(
    'in %s, the hints name each key, and each moves a paddle or smashes',
    (mode) => {
      const { state, controls, keys } = setUp(mode, screen);
      const arrows = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };
      const words = controls.hints.flatMap((hint) => hint.keys.split(/[ ,.]/));
      expect(controls.keyCodes).toHaveLength(mode === 'match' ? 7 : 6);
      for (const code of controls.keyCodes) {
        expect(words).toContain(arrows[code] ?? code.replace('Key', ''));
        keys.clear();
        keys.press(code);
        const actions = controls.read(state).flatMap(({ push, isFlicking }) => [push, isFlicking]);
        expect(actions.filter(Boolean)).toHaveLength(1);
      }
    },
  );

  test('one person may use the arrows', () => {
    const { keys, pushes } = setUp('match', screen);
    keys.press(farKey);
    expect(pushes()).toEqual([1, 0]);
  });

  test('each gamepad has its own paddle', () => {
    const { pads, pushes } = setUp('versus', screen);
    pads[0].left.set(stickX, stickY);
    pads[1].left.set(-stickX, -stickY);
    expect(pushes()).toEqual([1, -1]);
  });
});

test('a held key gathers speed', () => {
  const { state, keys, controls } = setUp('match');
  keys.press('KeyD');
  const first = controls.read(state)[0].push;
  for (let ticks = 0; ticks < 20; ticks++) tick(state, controls.read(state));
  expect(controls.read(state)[0].push).toBeGreaterThan(first * 2);
});

describe('a flick', () => {
  /** Moves the near thumb along a path on an upright screen at 60 Hz, and counts the flicks. */
  function flicksAlong(seconds: number, pathAt: (seconds: number) => [number, number]) {
    const { state, controls, zoneAt } = setUp('match');
    const zone = zoneAt(...pathAt(0));
    land(zone, ...pathAt(0));
    let flicks = 0;
    for (let ticks = 1; ticks <= seconds * 120; ticks++) {
      if (ticks % 2 === 0) zone.move(...pathAt(ticks / 120));
      flicks += Number(controls.read(state)[0].isFlicking);
      zone.endTick();
    }
    return flicks;
  }

  test.each([0, 250, -250])('is a quick move forward, even drifting aside at %i px/s', (aside) => {
    expect(flicksAlong(0.1, (time) => [200 + aside * time, 780 - 480 * time])).toBe(1);
  });

  test.each([
    ['a wild drag from side to side', (time) => [195 + 180 * Math.sin(time * 25), 780]],
    [
      'a thumb’s arc',
      (time) => {
        const angle = 0.35 + 0.55 * Math.sin(time * 18);
        return [330 - 260 * Math.sin(angle), 1000 - 260 * Math.cos(angle)];
      },
    ],
    ['a fast diagonal drag', (time) => [900 * time, 800 - 900 * time]],
    ['a slow drift forward', (time) => [200, 800 - 250 * time]],
    ['a trembling thumb', (time) => [200, 780 + 6 * Math.sin(time * 60)]],
    ['a flick backwards', (time) => [200, 100 + 900 * time]],
    ['a touch', () => [200, 780]],
  ])('is not %s', (_, pathAt) => {
    expect(flicksAlong(2, pathAt)).toBe(0);
  });

  test('is a click with a mouse, and not a touch that follows one', () => {
    const { state, controls, zoneAt } = setUp('match');
    const zone = zoneAt(200, 700);
    zone.hover(200, 700);
    land(zone, 200, 700);
    expect(controls.read(state)[0].isFlicking).toBe(true);
    zone.lift();
    zone.endTick();
    land(zone, 90, 800);
    expect(controls.read(state)[0].isFlicking).toBe(false);
  });
});
