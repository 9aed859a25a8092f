import { expect, test, vi } from 'vitest';
import { COURT_IDS } from '../../../src/games/pong/content/courts';
import { FACES } from '../../../src/games/pong/content/faces';
import { RIVAL_IDS } from '../../../src/games/pong/content/opponents';
import { PERK_IDS } from '../../../src/games/pong/content/perks';
import { PICKUP_IDS } from '../../../src/games/pong/content/pickups';
import { createGuide } from '../../../src/games/pong/view/guide';
import { createView } from '../../../src/games/pong/view/view';
import { fakeViewContext } from '../../support/canvas';
import { approach, drag, start, tick, winPoint } from './support';

function setUp(mode: string, options = {}) {
  const state = start(mode, { options });
  const context = fakeViewContext();
  const view = createView(state, context);
  const react = (events) => events.forEach((event) => view.react(event, state));
  const draw = () => view.draw(state, { alpha: 1, seconds: 0, pending: undefined });
  return { ...context, state, react, draw };
}

test.each([
  ['ladder', {}, 'Rival 1 of 9', 'Hit through a ring to charge a smash'],
  ['match', { court: 'ice', twist: 'fog', party: 'on' }, 'Fog · Easy', 'Ice, Fog, Party'],
  ['match', { level: 'hard' }, 'Hard', undefined],
  ['versus', { points: '7' }, 'First to 7', undefined],
  ['versus', { party: 'on' }, 'First to 5', 'Hit the ball through pickups'],
])('%s with %j opens with one banner', (mode, options, title, detail) => {
  const { state, react, feedback } = setUp(mode, options);
  react([...tick(state), ...tick(state)]);
  expect(feedback.banner.mock.calls).toEqual([[title, detail]]);
});

test.each([
  ['match', 0, 'You: 4 to 0', 'You can win it now'],
  ['match', 1, 'Easy: 4 to 0', 'Easy can win it now'],
  ['versus', 0, 'Blue: 4 to 0', 'Blue can win it now'],
  ['versus', 1, 'Amber: 4 to 0', 'Amber can win it now'],
])('in %s, seat %i is named at match point', (mode, seat, announcement, detail) => {
  const { state, react, feedback } = setUp(mode);
  for (let points = 0; points < 4; points++) react(winPoint(state, seat));
  expect(feedback.announce).toHaveBeenLastCalledWith(announcement);
  expect(feedback.banner).toHaveBeenLastCalledWith('Match point', detail);
});

test('the court shows the points, the rally and the name of a pickup just won', () => {
  const { state, react, draw, texts } = setUp('versus', { party: 'on' });
  draw();
  Object.assign(state, { points: [2, 1], phase: 'rally', rally: 12 });
  react([{ kind: 'pickup', pickup: 'shield', seat: 1, x: 400, y: 100 }]);
  draw();
  expect(texts).toEqual(['0', '0', '2', '1', '12', 'Shield']);
});

test('the guide explains every court, perk and pickup', () => {
  const counts = createGuide().sections.map(({ entries }) => entries.length);
  expect(counts.slice(1)).toEqual([COURT_IDS.length, PERK_IDS.length, PICKUP_IDS.length]);
});

test('a rival answers each point, and has the last word', () => {
  const { state, react, draw, texts } = setUp('ladder');
  const says = (seat?: 0 | 1) => {
    if (seat !== undefined) react(winPoint(state, seat));
    texts.length = 0;
    draw();
    return texts.join(' ');
  };
  expect(says()).toContain('first day');
  expect(says(1)).toContain('I did it!');
  expect(says(0)).toContain('that one mine?');
  says(0);
  expect(says(0)).toContain('That was fun!');
});

test('a person’s name is isolated, and a seat without one keeps its colour', () => {
  const { state, react, feedback } = setUp('versus', { blue: 'نور' });
  react([...winPoint(state, 0)]);
  expect(feedback.announce).toHaveBeenLastCalledWith('\u2068نور\u2069: 1 to 0');
  react([...winPoint(state, 1)]);
  expect(feedback.announce).toHaveBeenLastCalledWith('Amber: 1 to 1');
});

test('each rival has a colour of its own, and none has the player’s', () => {
  const colors = new Set(['sky', ...RIVAL_IDS.map((id) => FACES[id].color)]);
  expect(colors.size).toBe(RIVAL_IDS.length + 1);
});

test.each([
  [0.6, ['Too early'], 0],
  [0.3, [], 1],
  [-0.1, ['Too late'], 0],
])('a flick %d s before the ball arrives shows %j', (seconds, words, smashes) => {
  const { state, react, draw, texts } = setUp('match');
  tick(state);
  state.paddles[0].charge = 3;
  const ball = approach(state, 0, 0);
  ball.x -= ball.velocityX * Math.abs(seconds);
  if (seconds < 0) ball.velocityX *= -1;
  const flick = drag(0);
  flick[0].isFlicking = true;
  react(tick(state, flick));
  draw();
  expect(texts.filter((text) => text.startsWith('Too'))).toEqual(words);
  for (let ticks = 0; ticks < 90; ticks++) tick(state);
  expect(state.counts.smashes).toBe(smashes);
});

test('the meter says how it fills, until it is full or a smash has been hit', () => {
  const { state, draw, texts } = setUp('ladder');
  const explains = () => {
    texts.length = 0;
    draw();
    return texts.join(' ').includes('Make your rival run');
  };
  tick(state);
  expect(explains()).toBe(true);
  state.paddles[0].charge = 3;
  expect(explains()).toBe(false);
  state.paddles[0].charge = 0;
  state.counts.smashes = 1;
  expect(explains()).toBe(false);
});

test.each([
  ['sideways', false, 1],
  ['upright', true, 2],
])('%s, no ring lies under the ready card', (_, isTurned, rings) => {
  const { painter, draw } = setUp('ladder');
  painter.camera.isTurned = isTurned;
  const glow = vi.spyOn(painter, 'glow');
  draw();
  const lit = glow.mock.calls.filter(([, , , color, alpha]) => color === 'gold' && alpha > 0);
  expect(lit).toHaveLength(rings);
});
