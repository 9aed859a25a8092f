import { expect, it } from 'vitest';
import { teleport } from '../../../src/engine/sim/body';
import { rules } from '../../../src/games/asteroids/rules';
import { lessonSpot } from '../../../src/games/asteroids/rules/lesson';
import { fly, PHONE, startRun, tick } from './support';

const firstRun = (mode = 'arcade') =>
  rules.create({ mode, seed: 5, options: {}, screen: PHONE, isFirstRun: true });

/** What the first round holds after a while, with nobody flying. */
function wave(state) {
  state.ships[0].safeTicks = 1e6;
  fly(state, 10);
  return [...state.rocks, ...state.enemies].map(({ kind, outline, spin }) => [kind, outline, spin]);
}

const ENDINGS = {
  skipped: (state) => tick(state, {}, 'skip'),
  ignored(state) {
    while (state.lesson) tick(state);
  },
  done(state) {
    const [ship] = state.ships;
    teleport(ship, lessonSpot(state).x, lessonSpot(state).y);
    tick(state);
    const [rock] = state.rocks;
    fly(state, 0.9, { facing: Math.atan2(rock.y - ship.y, rock.x - ship.x), isFiring: true });
    expect(state.lesson).toBe('done');
    while (state.lesson) tick(state);
  },
};

it.each(Object.entries(ENDINGS))('leaves no trace on the run when it is %s', (_, end) => {
  const state = firstRun();
  const plain = startRun('arcade', 5, PHONE);
  expect(state.lesson).toBe('fly');
  end(state);
  expect(state).toMatchObject({
    lesson: null,
    offer: null,
    score: 0,
    lives: 3,
    counts: plain.counts,
  });
  expect(wave(state)).toEqual(wave(plain));
});

it.each(['classic', 'coop', 'daily'])('is never given in %s', (mode) => {
  expect(firstRun(mode).lesson).toBeNull();
});
