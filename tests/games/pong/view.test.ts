import { expect, test } from 'vitest';
import { PICKUP_IDS } from '../../../src/games/pong/content/pickups';
import { createGuide } from '../../../src/games/pong/view/guide';
import { createView } from '../../../src/games/pong/view/view';
import { fakeViewContext } from '../../support/canvas';
import { start, tick, winPoint } from './support';

function setUp(mode: string, options = {}) {
  const state = start(mode, { options });
  const context = fakeViewContext();
  const view = createView(state, context);
  const react = (events) => events.forEach((event) => view.react(event, state));
  const draw = () => view.draw(state, { alpha: 1, seconds: 0, pending: undefined });
  return { ...context, state, react, draw };
}

test.each([
  ['ladder', {}, 'Rung 1 · Rookie', 'Still finding its feet'],
  ['match', { level: 'hard' }, 'Hard', 'Plays the corners'],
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

test('the guide explains every pickup', () => {
  const names = createGuide()
    .sections.at(-1)
    .entries.map(({ name }) => name.toLowerCase());
  expect(names).toEqual(PICKUP_IDS);
});
