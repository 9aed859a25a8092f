import { expect, it, vi } from 'vitest';
import { ENEMY_KINDS } from '../../../src/games/asteroids/content/enemies';
import { hurtShip } from '../../../src/games/asteroids/rules/damage';
import { SOUNDS } from '../../../src/games/asteroids/sounds';
import { presentation } from '../../../src/games/asteroids/view';
import { fakeViewContext } from '../../support/canvas';
import { fly, openSpace, placeEnemy, startRun, TABLET, tick } from './support';

function watch(mode = 'arcade') {
  const { state, ship } = openSpace(mode);
  const context = fakeViewContext();
  context.painter.camera.showField(TABLET, state.field, true);
  const view = presentation.createView(state, context);
  const show = (events) => events.forEach((event) => view.react(event, state));
  const drawFrame = (seconds = 0) => view.draw(state, { alpha: 1, seconds, pending: undefined });
  return { ...context, state, ship, show, drawFrame };
}

it('names the newest enemy while its warning shows, until one of its kind has been destroyed', () => {
  const { state, texts, drawFrame } = watch();
  for (const kind of ['saucer', 'carrier']) placeEnemy(state, kind, 200, 200).warningTicks = 100;
  drawFrame();
  state.counts.carrier = 1;
  drawFrame();
  expect(texts).toEqual(['Carrier']);
});

it('draws every enemy through a whole attack', () => {
  const { state, ship, show, drawFrame } = watch();
  ship.safeTicks = 1e6;
  for (const kind of ENEMY_KINDS) placeEnemy(state, kind, 290, 300).warningTicks = 20;
  for (let frame = 0; frame < 12; frame++) {
    show(fly(state, 0.2));
    expect(drawFrame).not.toThrow();
  }
});

it('tells both players how a wreck comes back', () => {
  const { state, ship, texts, drawFrame } = watch('coop');
  hurtShip(state, ship, []);
  drawFrame();
  expect(texts).toEqual(['Your partner can revive you', 'Fly here to revive']);
});

it('announces the next round once, after the last pick', () => {
  const { state, feedback, show, drawFrame } = watch('coop');
  state.offer = { kind: 'upgrade', choices: ['drone'], seat: 1 };
  show([{ kind: 'roundAnnounced' }]);
  drawFrame();
  expect(feedback.banner).not.toHaveBeenCalled();
  state.offer = null;
  drawFrame();
  drawFrame();
  expect(feedback.banner).toHaveBeenCalledOnce();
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

it('names the next round’s new enemy in the pause before it', () => {
  const { state, feedback, show, drawFrame } = watch();
  state.rocks = [];
  state.arrivals = 1;
  show(fly(state, 1));
  show(tick(state, {}, state.offer!.choices[0]));
  drawFrame();
  expect(feedback.banner.mock.calls).toEqual([['Homing mine', 'It follows you.']]);
});

it('quickens the heartbeat as the round empties', () => {
  const state = startRun('classic');
  expect(presentation.soundtrack.tension(state)).toBe(0);
  state.rocks.length = 1;
  expect(presentation.soundtrack.tension(state)).toBeCloseTo(0.8);
});

it('sums a run up for the HUD and the result', () => {
  const state = Object.assign(startRun('classic'), { round: 2 });
  Object.assign(state.counts, { shots: 8, hits: 2 });
  expect(presentation.hud(state)).toEqual({ status: 'Round 2', bonus: '×1.5', lives: 1 });
  const arcade = Object.assign(startRun(), { round: 7, chain: 40 });
  expect(presentation.hud(arcade)).toEqual({ status: 'Ice Ring · Round 7', bonus: '×3', lives: 3 });
  expect(presentation.outcome(state).figures.map(({ value }) => value)).toEqual(['2', '25%']);
});

it('names the fire and jump keys in the guide', () => {
  expect(presentation.createGuide().keys).toContain('Space fires. Shift or H jumps.');
});
