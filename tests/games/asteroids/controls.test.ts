import { describe, expect, it, vi } from 'vitest';
import { createPads } from '../../../src/engine/input/gamepads';
import { Keys } from '../../../src/engine/input/keys';
import { STICK_RADIUS } from '../../../src/engine/input/thumbstick';
import { Camera } from '../../../src/engine/render/camera';
import { createControls } from '../../../src/games/asteroids/controls';
import { adviceFor } from '../../../src/games/asteroids/controls/coach';
import { JUMP_RADIUS, layOutCoop, layOutSolo } from '../../../src/games/asteroids/controls/layout';
import { insetsFor } from '../../../src/games/asteroids/rules/arena';
import { fakePainter } from '../../support/canvas';
import { land } from '../../support/zones';
import { PHONE, startRun, TABLET } from './support';

function rig({
  mode = 'arcade',
  scheme = 'twin',
  sticks = 'floating',
  isLeftHanded = false,
  screen = TABLET,
} = {}) {
  const state = startRun(mode, 1, screen);
  const [camera, keys, pads] = [new Camera(), new Keys(), createPads()];
  camera.showField(screen, state.field, true, insetsFor(screen, state.ships.length));
  const preferences = { isLeftHanded, dragSensitivity: 1, choices: { scheme, sticks } };
  const controls = createControls(state, { camera, keys, pads, preferences });
  const zoneAt = (x: number, y: number) => controls.zones.find((zone) => zone.contains(x, y))!;
  const push = (x: number, y: number, byX: number, byY: number) => {
    const zone = zoneAt(x, y);
    land(zone, x, y);
    zone.move(x + byX, y + byY);
  };
  const read = (seat = 0) => controls.read(state)[seat];
  return { state, controls, camera, keys, pads, zoneAt, push, read };
}

it('has a dead zone, analogue thrust, and full thrust before the rim', () => {
  const thrusts = [8, 27, 46].map((travel) => {
    const { push, read } = rig();
    push(200, 500, travel, 0);
    return read().thrust;
  });
  expect(thrusts).toEqual([0, expect.closeTo(0.5, 1), 1]);
});

it('takes a push up an upright screen along the turned field', () => {
  const { push, read } = rig({ screen: PHONE });
  push(80, 600, 0, -50);
  expect(read().course).toBeCloseTo(0);
});

it.each([
  ['twin', 'fly', 'move', 1],
  ['twin', 'shoot', 'action', 1],
  ['classic', 'shoot', 'action', 0],
  ['thumb', 'shoot', 'move', 0.6],
] as const)('with %s controls, teaches "%s" on the %s stick', (scheme, lesson, stick, strength) => {
  const { camera, state } = rig({ scheme });
  const layout = layOutSolo(camera, scheme, 1);
  expect(adviceFor(layout, scheme, state)).toBeUndefined();
  const advice = adviceFor(layout, scheme, { ...state, lesson })!;
  expect(advice.stick).toBe(layout[stick]);
  expect(advice.strength).toBe(strength);
});

it('mirrors for a left hand', () => {
  const { push, read } = rig({ isLeftHanded: true });
  push(200, 500, 0, 50);
  expect(read()).toMatchObject({ isFiring: true, thrust: 0, facing: Math.PI / 2 });
});

it('measures a fixed stick from its home', () => {
  const { camera, push, read } = rig({ sticks: 'fixed' });
  const { home } = layOutSolo(camera, 'twin', 1).move;
  push(home.x + 50, home.y, 0, 0);
  expect(read()).toMatchObject({ thrust: 1, course: 0 });
});

it('only turns for a nudge of a single stick', () => {
  const { push, read } = rig({ scheme: 'classic' });
  push(200, 500, 0, 28);
  expect(read()).toMatchObject({ thrust: 0, facing: Math.PI / 2, isFiring: false });
});

it('gives one player both sets of keys, and two players a set each', () => {
  const [solo, coop] = [rig(), rig({ mode: 'coop' })];
  for (const code of ['KeyW', 'ArrowLeft', 'Space', 'ShiftRight']) {
    for (const { keys } of [solo, coop]) keys.press(code);
  }
  expect(solo.read()).toMatchObject({ thrust: 1, turn: -1, isFiring: true, isJumping: true });
  expect(coop.read(0)).toMatchObject({ thrust: 1, turn: 0, isJumping: false });
  expect(coop.read(1)).toMatchObject({ thrust: 0, turn: -1, isJumping: true });
});

it('lists exactly the keys that do something', () => {
  const codes =
    'ArrowDown ArrowLeft ArrowRight ArrowUp KeyA KeyD KeyH KeyS KeyW ShiftLeft ShiftRight Space';
  const working = codes.split(' ').filter((code) => {
    const { keys, read } = rig();
    keys.press(code);
    const { turn, thrust, isFiring, isJumping } = read();
    return turn || thrust || isFiring || isJumping;
  });
  expect(rig().controls.keyCodes.toSorted()).toEqual(working);
  expect(working).toContain('KeyH');
});

it.each(['twin', 'classic', 'thumb'])('names every key in the hints of the %s scheme', (scheme) => {
  const { hints } = rig({ scheme }).controls;
  expect(hints.map(({ keys }) => keys).join(', ')).toBe(
    'Arrows or WASD to fly, Space or mouse to fire, Shift or H to jump',
  );
});

it.each([
  [PHONE, true],
  [TABLET, false],
])(
  'puts co-op hints at the sticks of %o, the far one flipped only upright',
  (screen, isFlipped) => {
    const { camera, controls } = rig({ mode: 'coop', screen });
    expect(controls.hints).toMatchObject([
      { seat: 0, at: layOutCoop(camera, 0, 1).move.home, isFlipped: false },
      { seat: 1, at: layOutCoop(camera, 1, 1).move.home, isFlipped },
    ]);
  },
);

it('shrinks a long Jump label to fit between the sticks of a small phone', () => {
  const screen = { width: 320, height: 568 };
  const { state, controls, camera } = rig({ screen });
  const { painter } = fakePainter();
  painter.camera.showField(screen, state.field, true, camera.insets);
  painter.context.measureText = () => ({ width: 240 });
  vi.stubGlobal('navigator', { maxTouchPoints: 5 });
  const text = vi.spyOn(painter, 'text');
  controls.draw(painter, state);

  const [[label, x, y, size]] = text.mock.calls;
  const halfWidth = (painter.textWidth(label, size) * camera.scale) / 2;
  const { move, action } = layOutSolo(camera, 'twin', 1);
  expect(label).toBe('Jump');
  expect(camera.screenX(x, y) - halfWidth).toBeGreaterThanOrEqual(move.home.x + STICK_RADIUS);
  expect(camera.screenX(x, y) + halfWidth).toBeLessThanOrEqual(action.home.x - STICK_RADIUS);
});

it('gives each seat its gamepad', () => {
  const { pads, read } = rig({ mode: 'coop' });
  pads[1].update({ axes: [1, 0, 0, 1], buttons: [{ pressed: false }, { pressed: true }] });
  expect(read(0).thrust).toBe(0);
  expect(read(1)).toMatchObject({ thrust: 1, course: 0, facing: Math.PI / 2, isJumping: true });
});

it('aims at a mouse and fires on its click, leaving the sticks to fingers', () => {
  const { zoneAt, push, read } = rig();
  zoneAt(512, 500).hover(512, 500);
  expect(read()).toMatchObject({ facing: Math.PI / 2, isFiring: false });
  push(512, 500, 0, 0);
  expect(read()).toMatchObject({ isFiring: true, thrust: 0 });
  push(200, 500, 50, 0);
  expect(read()).toMatchObject({ thrust: 1, course: 0 });
});

describe.each([PHONE, TABLET, { width: 320, height: 568 }, { width: 568, height: 320 }])(
  'on $width × $height',
  (screen) => {
    const { camera } = rig({ screen });
    const coopCamera = rig({ mode: 'coop', screen }).camera;
    it.each([1, -1])(
      'keeps every control apart, off the field and 24 px inside the edges, for hand %d',
      (side) => {
        const arrangements = [
          [layOutSolo(camera, 'twin', side)],
          [layOutSolo(camera, 'thumb', side)],
          [0, 1].map((seat) => layOutCoop(coopCamera, seat, side)),
        ];
        for (const layouts of arrangements) {
          const { frame } = layouts.length > 1 ? coopCamera : camera;
          const discs = layouts.flatMap(({ move, action, jump }) => [
            ...(action ? [move, action] : [move]).map(({ home }) => ({
              ...home,
              radius: STICK_RADIUS,
            })),
            { ...jump.centre, radius: JUMP_RADIUS },
          ]);
          for (const [index, { x, y, radius }] of discs.entries()) {
            expect(
              Math.min(x, y, screen.width - x, screen.height - y) - radius,
            ).toBeGreaterThanOrEqual(24);
            const gaps = [
              frame.x - x,
              x - frame.x - frame.width,
              frame.y - y,
              y - frame.y - frame.height,
            ];
            expect(Math.max(...gaps)).toBeGreaterThanOrEqual(radius);
            for (const other of discs.slice(0, index)) {
              expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThan(
                radius + other.radius + 8,
              );
            }
          }
        }
      },
    );
  },
);
