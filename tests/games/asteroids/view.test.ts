import { expect, it, vi } from 'vitest';
import { ENEMY_KINDS } from '../../../src/games/asteroids/content/enemies';
import { hurtShip } from '../../../src/games/asteroids/rules/damage';
import { SOUNDS } from '../../../src/games/asteroids/sounds';
import { presentation } from '../../../src/games/asteroids/view';
import { fakeViewContext } from '../../support/canvas';
import { openSpace, placeEnemy, startRun, TABLET, tick } from './support';

function watch() {
  const { state, ship } = openSpace();
  const context = fakeViewContext();
  context.painter.camera.showField(TABLET, state.field, true);
  const view = presentation.createView(state, context);
  const show = (events) => events.forEach((event) => view.react(event, state));
  const drawFrame = (seconds = 0) => view.draw(state, { alpha: 1, seconds, pending: undefined });
  return { ...context, state, ship, show, drawFrame };
}

it('names each enemy while its warning shows', () => {
  const { state, texts, drawFrame } = watch();
  for (const kind of ENEMY_KINDS) placeEnemy(state, kind, 200, 200).warningTicks = 100;
  placeEnemy(state, 'saucer', 600, 200);
  drawFrame();
  expect(texts).toEqual([
    'Saucer',
    'Carrier',
    'Homing mine',
    'Steel rock',
    'Mothership',
    'Small saucer',
  ]);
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
  const { state, feedback, show, drawFrame } = watch();
  const alarms = () =>
    feedback.playAt.mock.calls.filter(([sound]) => sound === SOUNDS.missileAlarm);
  placeEnemy(state, 'carrier', 100, 300).reloadTicks = 0;
  show(tick(state));
  expect(alarms()).toHaveLength(1);
  for (let frame = 0; frame < 10; frame++) drawFrame(0.1);
  expect(alarms()).toHaveLength(2);
});

it('names the next round, and its new enemy, in the pause before it', () => {
  const { state, feedback, show } = watch();
  state.rocks = [];
  state.arrivals = 1;
  show(tick(state));
  expect(feedback.banner.mock.calls).toEqual([['Round 2', expect.stringContaining('Carrier')]]);
});

it('quickens the heartbeat as the round empties', () => {
  const state = startRun();
  expect(presentation.soundtrack.tension(state)).toBe(0);
  state.rocks.length = 1;
  expect(presentation.soundtrack.tension(state)).toBeCloseTo(0.8);
});

it('sums a run up for the HUD and the result', () => {
  const state = Object.assign(startRun(), { round: 2 });
  Object.assign(state.counts, { shots: 8, hits: 2 });
  expect(presentation.hud(state)).toEqual({ status: 'Round 2', bonus: '×1.5', lives: 3 });
  expect(presentation.outcome(state).figures.map(({ value }) => value)).toEqual(['2', '25%']);
});

it('names the fire and jump keys in the guide', () => {
  expect(presentation.createGuide().keys).toContain('Space fires. Shift or H jumps.');
});
