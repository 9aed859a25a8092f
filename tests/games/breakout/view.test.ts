import { afterEach, expect, it, vi } from 'vitest';
import { PERK_IDS } from '../../../src/games/breakout/content/perks';
import { presentation } from '../../../src/games/breakout/view/index';
import { fakeViewContext } from '../../support/canvas';
import { clear, finishLevel, run, start } from './support';

afterEach(() => vi.unstubAllGlobals());

function wordsDrawn(state) {
  const context = fakeViewContext();
  presentation.createView(state, context).draw(state, { alpha: 0, seconds: 0, pending: undefined });
  return context.texts;
}

it.each([
  ['campaign', 1, ['First Light', 'Gifts drop pickups']],
  ['campaign', 14, ['Snail', 'Level 14']],
  ['campaign', 21, ['Fireworks', 'Explosives go off in chains']],
  ['endless', 3, ['Level 3']],
])('announces %s level %i as %j', (mode, level, words) => {
  const state = start(mode, level);
  const context = fakeViewContext();
  const view = presentation.createView(state, context);
  for (const event of run(state, 1)) view.react(event, state);
  expect(context.feedback.banner.mock.calls).toEqual([words]);
});

it('labels the three stars', () => {
  const state = start();
  clear(state);
  run(state, 200);
  expect(wordsDrawn(state).join(' ')).toBe('Cleared No life lost In time');
});

it('wraps the words on the perk cards, and names the rank on offer', () => {
  const state = start('endless');
  finishLevel(state);
  state.offers = ['broad', 'net', 'twin'];
  Object.assign(state.perks, { net: 1, twin: 2 });
  expect(wordsDrawn(state)).toEqual([
    'Catch a perk',
    'Broad',
    'A wider paddle',
    'for good.',
    'Net II',
    'Saves one miss',
    'on every level.',
    'Twin III',
    'Serve one more',
    'ball.',
  ]);
});

it('describes every perk in the guide in a whole sentence', () => {
  const { entries } = presentation.createGuide().sections.at(-1);
  expect(entries).toHaveLength(PERK_IDS.length);
  for (const { description } of entries) expect(description).toMatch(/^[A-Z+].*\.$/);
});

it('gives a result its figures, with plurals', () => {
  const state = start();
  state.stars[1] = 1;
  expect(presentation.outcome(state).figures).toEqual([
    { label: 'level', value: '1' },
    { label: 'star', value: '1' },
  ]);
});
