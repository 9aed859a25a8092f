// What the app relies on, checked for every game and mode in the list, with the bots playing.
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { synthesise } from '../../src/engine/audio/synth';
import { createPads } from '../../src/engine/input/gamepads';
import { Keys } from '../../src/engine/input/keys';
import { Effects } from '../../src/engine/render/effects';
import { secondsToTicks } from '../../src/engine/sim/time';
import { loadGames } from '../../src/games/index';
import { fakePainter } from '../support/canvas';
import { usualOptions } from '../support/options';

const GAMES = await loadGames();

const PHONE = { width: 390, height: 844 };
const SCREENS = [
  PHONE,
  { width: 320, height: 568 },
  { width: 820, height: 1180 },
  { width: 1032, height: 1376 },
].flatMap((screen) => [screen, { width: screen.height, height: screen.width }]);
const SILENCE = { play() {}, buzz() {}, banner() {}, announce() {} };
const throughJson = (value) => JSON.parse(JSON.stringify(value));

function isPlainData(value, seen = new Set()) {
  if (typeof value === 'number') return Number.isFinite(value);
  if (value === null || typeof value !== 'object') return value !== undefined;
  if (seen.has(value)) return false;
  seen.add(value);
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && Object.values(value).every((member) => isPlainData(member, seen));
}

describe.each(GAMES)('$id', (game) => {
  const { rules } = game;

  describe.each(game.modes)('$id', (mode) => {
    const create = (seed: number, screen = PHONE) =>
      rules.create({ mode: mode.id, seed, options: usualOptions(mode), screen });

    function play(seed: number, seconds: number, afterTick = (_state, _input, _events) => {}) {
      const state = create(seed);
      const bot = game.createBot(seed);
      while (state.tick < secondsToTicks(seconds) && !state.isOver) {
        const input = bot(state);
        const events = [];
        rules.step(state, input, events);
        afterTick(state, input, events);
      }
      return state;
    }

    it('gives the same state for the same seed, and another for another', () => {
      expect(play(7, 30)).toEqual(play(7, 30));
      expect(play(7, 30)).not.toEqual(play(8, 30));
    });

    it('goes on identically from a state saved in mid-run', () => {
      let copy;
      const original = play(3, 60, (state, input) => {
        if (copy) rules.step(copy, input, []);
        // Saved again and again, as a run is.
        if (state.tick % 500 === 0) copy = v.parse(rules.schema, throughJson(copy ?? state));
      });
      expect(throughJson(copy)).toEqual(throughJson(original));
    });

    it('stays finite, plain and valid to its end, after which the score stands', () => {
      let hud = JSON.stringify([0, game.hud(create(11))]);
      const state = play(11, 7200, (now, _input, events) => {
        if (now.tick % 240 === 0) expect(isPlainData(now) && v.is(rules.schema, now)).toBe(true);
        if (now.tick > secondsToTicks(120)) return;
        const next = JSON.stringify([now.score, game.hud(now)]);
        if (events.length === 0) expect(next, 'the HUD changed with no event').toBe(hud);
        hud = next;
      });
      expect(state.isOver).toBe(true);
      expect(game.outcome(state).title).not.toBe('');

      const ending = [state.score, rules.stats(state)];
      const bot = game.createBot(11);
      for (let tick = 0; tick < secondsToTicks(game.lingerSeconds + 2); tick++)
        rules.step(state, bot(state), []);
      expect([state.score, rules.stats(state)]).toEqual(ending);
      expect(isPlainData(state)).toBe(true);
    });

    it('is not changed by being drawn', () => {
      const { painter, tally } = fakePainter();
      const effects = new Effects();
      let view;
      const watched = play(5, 40, (state, input, events) => {
        painter.camera.showField(PHONE, state.field, game.turnsWithScreen);
        view ??= game.createView(state, { painter, effects, feedback: SILENCE });
        for (const event of events) view.react(event, state);
        if (state.tick % 12 !== 0) return;
        effects.update(0.1, painter);
        view.draw(state, { alpha: 0.5, seconds: 0.1, pending: input });
        view.traceHitboxes(state, painter.context);
        effects.draw(painter);
        expect(game.tension(state)).toSatisfy((tension) => tension >= 0 && tension <= 1);
      });
      expect(tally.calls).toBeGreaterThan(1000);
      expect(watched).toEqual(play(5, 40));
    });

    it.each(SCREENS)(
      'covers 80% of a $width × $height screen, and has a zone under the thumbs',
      (screen) => {
        const state = create(1, screen);
        const { camera } = fakePainter().painter;
        camera.showField(screen, state.field, game.turnsWithScreen);
        const { width, height } = camera.frame;
        expect((width * height) / (screen.width * screen.height)).toBeGreaterThanOrEqual(0.8);

        const choices = Object.fromEntries(
          game.preferences.map(({ id, initial }) => [id, initial]),
        );
        const preferences = { isLeftHanded: false, dragSensitivity: 1, choices };
        const { zones, hints } = game.createControls(state, {
          camera,
          keys: new Keys(),
          pads: createPads(),
          preferences,
        });
        expect(hints.length).toBeGreaterThan(0);
        for (const share of [0.2, 0.8]) {
          expect(
            zones.some((zone) => zone.contains(screen.width * share, screen.height * 0.85)),
          ).toBe(true);
        }
      },
    );
  });

  it('pictures everything in its guide', () => {
    for (const entry of game.guide.sections.flatMap(({ entries }) => entries)) {
      const { painter, tally } = fakePainter();
      entry.draw(painter);
      expect(tally.calls, entry.name).toBeGreaterThan(0);
    }
  });

  it('has sounds that are audible and do not clip', () => {
    const instruments = game.song.tracks.map(({ instrument }) => instrument);
    for (const sound of [...Object.values(game.sounds), ...instruments]) {
      const peak = synthesise(sound).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      expect(peak).toBeGreaterThan(0.02);
      expect(peak).toBeLessThan(1);
    }
  });
});
