import { expect, it, vi } from 'vitest';
import { Effects } from '../../../src/engine/render/effects';
import { hurtShip } from '../../../src/games/asteroids/rules/damage';
import { SOUNDS } from '../../../src/games/asteroids/sounds';
import { createView } from '../../../src/games/asteroids/view';
import { fakePainter } from '../../support/canvas';
import { openSpace, placeEnemy, placeRock, TABLET, tick } from './support';

function watch() {
  const { state, ship } = openSpace();
  const { painter, tally } = fakePainter();
  painter.camera.showField(TABLET, state.field, true);
  const effects = new Effects();
  const feedback = { play: vi.fn(), buzz: vi.fn(), banner: vi.fn(), announce: vi.fn() };
  const view = createView(state, { painter, effects, feedback });
  const show = (events) => events.forEach((event) => view.react(event, state));
  const callsInFrame = (seconds = 0) => {
    tally.calls = 0;
    view.draw(state, { alpha: 1, seconds, pending: undefined });
    return tally.calls;
  };
  return { state, ship, effects, feedback, show, callsInFrame };
}

it('draws a rock in three canvas calls', () => {
  const { state, callsInFrame } = watch();
  const steadyCalls = () => (callsInFrame(), callsInFrame());
  const before = steadyCalls();
  for (let index = 0; index < 10; index++) placeRock(state, 'large', 200 + index, 200);
  expect(steadyCalls() - before).toBe(30);
});

it('breaks a ship into its own lines', () => {
  const { state, ship, effects, show } = watch();
  const shard = vi.spyOn(effects, 'shard');
  const events = [];
  hurtShip(state, ship, events);
  show(events);
  expect(shard.mock.calls.map(([, , , length]) => Math.round(length))).toEqual([39, 39, 14, 14]);
});

it('sounds the alarm when a missile is launched, and again while it flies', () => {
  const { state, feedback, show, callsInFrame } = watch();
  const alarms = () => feedback.play.mock.calls.filter(([sound]) => sound === SOUNDS.missileAlarm);
  placeEnemy(state, 'carrier', 100, 300).reloadTicks = 0;
  show(tick(state));
  expect(alarms()).toHaveLength(1);
  for (let frame = 0; frame < 10; frame++) callsInFrame(0.1);
  expect(alarms()).toHaveLength(2);
});

it('names the next round, and its newcomer, in the lull before it', () => {
  const { state, feedback, show } = watch();
  state.rocks = [];
  state.arrivals = 1;
  show(tick(state));
  expect(feedback.banner.mock.calls).toEqual([['Round 2', expect.stringContaining('Carrier')]]);
});
