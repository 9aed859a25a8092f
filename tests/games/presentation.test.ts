// What the app relies on in the view, controls, sounds and words of every game in the list.
import { describe, expect, it } from 'vitest';
import { synthesise } from '../../src/engine/audio/synth';
import { createPads } from '../../src/engine/input/gamepads';
import { Keys } from '../../src/engine/input/keys';
import { loadGames } from '../../src/games/index';
import { fakePainter, fakeViewContext } from '../support/canvas';
import { createState, PHONE, playBot } from '../support/play';

const GAMES = await loadGames();
const SCREENS = [
  PHONE,
  { width: 320, height: 568 },
  { width: 820, height: 1180 },
  { width: 1032, height: 1376 },
].flatMap((screen) => [screen, { width: screen.height, height: screen.width }]);
const TEXT_MEMBERS = ['name', 'label', 'description', 'tagline', 'title'];

/** A keyboard at rest, which notes the keys that it is asked about. */
class WatchedKeys extends Keys {
  asked = new Set<string>();
  isDown = (code: string) => !this.asked.add(code);
  wasPressed = this.isDown;
}

/** Every name, label and description in some data, at any depth. A missing message throws. */
function wordsIn(data): string[] {
  if (data === null || typeof data !== 'object') return [];
  return Object.entries(data).flatMap(([member, value]) => {
    if (!TEXT_MEMBERS.includes(member) || value === undefined) return wordsIn(value);
    return typeof value === 'function' ? value() : value;
  });
}

describe.each(GAMES)('$listing.id', (game) => {
  const { listing, presentation } = game;
  const { turnsWithScreen } = presentation.staging;
  const usualChoices = Object.fromEntries(
    listing.preferences.map(({ id, initial }) => [id, initial]),
  );
  const everyChoice = listing.preferences.flatMap(({ id, choices }) =>
    choices.map(({ value }) => ({ ...usualChoices, [id]: value })),
  );

  function layOut(state, screen, choices = usualChoices) {
    const { camera } = fakePainter().painter;
    const insets = presentation.staging.insets?.(screen, state);
    camera.showField(screen, state.field, turnsWithScreen, insets);
    const keys = new WatchedKeys();
    const preferences = { isLeftHanded: false, dragSensitivity: 1, choices };
    const context = { camera, keys, pads: createPads(), preferences };
    return { camera, keys, controls: presentation.createControls(state, context) };
  }

  describe.each(listing.modes)('$id', (mode) => {
    it('is not changed by being drawn', () => {
      const state = createState(game, mode, 5);
      const context = fakeViewContext();
      const { painter, effects } = context;
      painter.camera.showField(PHONE, state.field, turnsWithScreen);
      const view = presentation.createView(state, context);
      view.draw(state, { alpha: 1, seconds: 0, pending: undefined });
      playBot(game, state, 5, 20, (input, events) => {
        for (const event of events) view.react(event, state);
        if (state.tick % 30 !== 0) return;
        effects.update(0.25, 0.25);
        view.draw(state, { alpha: 0.5, seconds: 0.25, pending: input });
        view.traceHitboxes(state, painter.context);
        effects.draw();
        view.drawOverEffects?.(state, { alpha: 0.5, seconds: 0.25, pending: input });
        const tension = presentation.soundtrack.tension(state);
        expect(tension >= 0 && tension <= 1, `a tension of ${tension}`).toBe(true);
      });
      expect(state).toEqual(playBot(game, createState(game, mode, 5), 5, 20));
    });

    it.each(SCREENS)('covers 80% of $width × $height, with a zone under each thumb', (screen) => {
      const { camera, controls } = layOut(createState(game, mode, 1, screen), screen);
      const { width, height } = camera.extent;
      expect((width * height) / (screen.width * screen.height)).toBeGreaterThanOrEqual(0.8);
      expect(controls.hints).not.toEqual([]);
      for (const share of [0.2, 0.8]) {
        const [x, y] = [screen.width * share, screen.height * 0.85];
        expect(controls.zones.some((zone) => zone.contains(x, y))).toBe(true);
      }
    });

    it('lists every key that its controls ask about', () => {
      for (const screen of SCREENS.slice(0, 2)) {
        for (const choices of [usualChoices, ...everyChoice]) {
          const state = createState(game, mode, 1, screen);
          const { keys, controls } = layOut(state, screen, choices);
          controls.read(state);
          playBot(game, state, 1, 2, () => controls.read(state));
          expect(keys.asked.size).toBeGreaterThan(0);
          expect([...keys.asked].filter((code) => !controls.keyCodes.includes(code))).toEqual([]);
        }
      }
    });
  });

  it('has words for all of its listing, career, editor and guide', () => {
    const guide = presentation.createGuide();
    const words = wordsIn([listing, game.career, game.levelKit?.brushes, guide]);
    expect(words).toContain(listing.modes[0].description());
    for (const text of [...words, ...guide.steps, ...guide.keys]) {
      expect(text).toMatch(/\S/);
      expect(text).not.toMatch(/undefined|NaN|\[object|[{}]/);
    }
  });

  it('gives each mode and each achievement an id of its own', () => {
    for (const list of [listing.modes, game.career.achievements]) {
      const ids = list.map(({ id }) => id);
      expect(ids).toEqual([...new Set(ids)]);
    }
  });

  it('draws each picture of its guide with finite numbers', () => {
    for (const { entries } of presentation.createGuide().sections) {
      for (const { name, draw } of entries) {
        expect(() => draw(fakePainter().painter), name).not.toThrow();
      }
    }
  });

  it.each([
    { width: 360, height: 90 },
    { width: 300, height: 280 },
  ])('has a showcase that plays on a $width × $height card', (card) => {
    const { state, part } = presentation.createShowcase(card);
    expect(Math.min(part.width, part.height)).toBeGreaterThan(0);
    expect(playBot(game, state, 1, 3).isOver).toBe(false);
  });

  it('has sounds that are audible and do not clip', () => {
    const { sounds, song } = presentation.soundtrack;
    const instruments = song.tracks.map(({ instrument }) => instrument);
    for (const [name, sound] of [...Object.entries(sounds), ...Object.entries(instruments)]) {
      const peak = synthesise(sound).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      expect(peak, name).toBeGreaterThan(0.02);
      expect(peak, name).toBeLessThan(1);
    }
  });
});
