import { afterEach, expect, it, vi } from 'vitest';
import { PERK_IDS } from '../../../src/games/breakout/content/perks';
import { EYES } from '../../../src/games/breakout/view/boss-art';
import { presentation } from '../../../src/games/breakout/view/index';
import { fakeViewContext } from '../../support/canvas';
import { clear, IDLE, run, start } from './support';

afterEach(() => vi.unstubAllGlobals());

function wordsDrawn(state) {
  const context = fakeViewContext();
  const view = presentation.createView(state, context);
  const frame = { alpha: 0, seconds: 0, pending: undefined };
  view.draw(state, frame);
  view.drawOverEffects(state, frame);
  return context.texts;
}

it.each([
  ['campaign', 1, ['First Light', 'Gifts drop pickups']],
  ['campaign', 15, ['Shield', 'Level 15']],
  ['campaign', 7, ['New: Portal', 'Sends the ball out of the next portal.']],
  ['campaign', 10, ['Visitor', 'Boss: hit the gem, and dodge the marks']],
  ['campaign', 21, ['Fireworks', 'Explosives go off in chains']],
  ['endless', 3, ['Level 3']],
])('announces %s level %i as %j', (mode, level, words) => {
  const state = start(mode, level);
  const context = fakeViewContext();
  const view = presentation.createView(state, context);
  for (const event of run(state, 1)) view.react(event, state);
  expect(context.feedback.banner.mock.calls).toEqual([words]);
});

it('takes the banner away at the serve, and leaves a new idea in the HUD', () => {
  const state = start('campaign', 7);
  const context = fakeViewContext();
  const view = presentation.createView(state, context);
  for (const event of run(state, 1, { ...IDLE, isServing: true })) view.react(event, state);
  expect(context.feedback.banner).toHaveBeenLastCalledWith('');
  expect(context.feedback.cue).toHaveBeenCalledWith('New: Portal');
});

it.each([
  ['campaign', 'Sunrise Cleared No life lost In time'],
  ['endless', 'Cleared No life lost In time'],
])('labels the three stars, and any picture collected, in %s', (mode, words) => {
  const state = start(mode);
  clear(state);
  run(state, 200);
  expect(wordsDrawn(state).join(' ')).toBe(words);
});

it('names the tier, price and partner of each perk on offer', () => {
  const state = start('endless');
  Object.assign(state.perks, { net: 1, sniper: 2 });
  state.rerolls = 2;
  const sheet = presentation.upgrades.describeOffer(state, {
    kind: 'perk',
    choices: ['net', 'tightrope', 'reroll'],
  });
  expect(sheet).toMatchObject({
    title: 'Pick a perk (2 of 5 held)',
    cards: [
      { name: 'Net II', note: undefined },
      {
        name: 'Tightrope',
        description: '+200% points.',
        drawback: 'Side walls end the combo.',
        note: 'Pairs with Sniper: The paddle’s centre adds 6 more combo.',
      },
      { name: 'Reroll (2)', isMinor: true },
    ],
  });
});

it('says which held perks make a pair', () => {
  const state = start('endless');
  Object.assign(state.perks, { twin: 1, flock: 2, net: 1 });
  expect(presentation.upgrades.held(state).slice(3)).toMatchObject([
    { name: 'Swarm', description: 'Twin with Flock: Serve one more ball.' },
  ]);
});

it('writes the combo on the paddle', () => {
  expect(wordsDrawn({ ...start(), combo: 142.5 })).toEqual(['×142']);
});

it('draws every boss through a fight, and celebrates its fall', () => {
  for (let level = 10; level <= 120; level += 10) {
    const state = start('campaign', level);
    const context = fakeViewContext();
    const view = presentation.createView(state, context);
    state.timers.floor = 1e6;
    for (let look = 0; look < 20; look++) {
      for (const event of run(state, 60)) view.react(event, state);
      const frame = { alpha: 0.5, seconds: 0.5, pending: undefined };
      view.draw(state, frame);
      view.drawOverEffects(state, frame);
    }
    for (const event of clear(state)) view.react(event, state);
    expect(context.feedback.banner).toHaveBeenLastCalledWith(
      expect.stringMatching(/complete!$/),
      `World ${level / 10} of 12`,
    );
  }
});

/** A view of a level, and the eyes that its next frame draws. */
function watchBoss() {
  const state = start('campaign', 10);
  const context = fakeViewContext();
  const view = presentation.createView(state, context);
  const stamp = vi.spyOn(context.painter, 'stamp');
  function moodAfter(seconds: number) {
    stamp.mockClear();
    view.draw(state, { alpha: 0, seconds, pending: undefined });
    return Object.keys(EYES).find((mood) => stamp.mock.calls.some(([each]) => each === EYES[mood]));
  }
  return { ...context, state, view, moodAfter };
}

it('has a boss glare before it attacks, and wince while its gem is shut', () => {
  const { state, moodAfter } = watchBoss();
  expect(moodAfter(1)).toBe('calm');
  state.boss.restTicks = 10;
  expect(moodAfter(1)).toBe('fierce');
  state.boss.shutTicks = 10;
  expect(moodAfter(1)).toBe('hurt');
});

it('blows a beaten boss up in four blasts, after which it is gone', () => {
  const { state, effects, moodAfter } = watchBoss();
  state.bricks.fill(null);
  const blast = vi.spyOn(effects, 'blast');
  const moods = Array.from({ length: 20 }, () => moodAfter(0.1));
  expect([moods[0], moods[19]]).toEqual(['dead', undefined]);
  expect(blast).toHaveBeenCalledTimes(4);
});

it('neither draws nor sounds a ball over the words of a cleared level', () => {
  const { state, view, painter, feedback } = watchBoss();
  const disc = vi.spyOn(painter, 'disc');
  clear(state);
  expect(state.balls).not.toEqual([]);
  view.react({ kind: 'wall', x: 0, y: 200 }, state);
  view.drawOverEffects(state, { alpha: 0, seconds: 0, pending: undefined });
  expect(disc).not.toHaveBeenCalled();
  expect(feedback.playAt).not.toHaveBeenCalled();
});

it('describes every perk in the guide in a whole sentence', () => {
  const { entries } = presentation.createGuide().sections.at(-2);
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
