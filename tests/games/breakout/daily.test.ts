import { describe, expect, it } from 'vitest';
import { TWIST_IDS, twistIdOf, TWISTS } from '../../../src/games/breakout/content/twists';
import { daily } from '../../../src/games/breakout/daily';
import { findFlaw } from '../../../src/games/breakout/rules/flaws';
import { rules } from '../../../src/games/breakout/rules/index';
import { levelLayout } from '../../../src/games/breakout/rules/levels';
import { award } from '../../../src/games/breakout/rules/score';
import { SCORE } from '../../../src/games/breakout/rules/tuning';
import { presentation } from '../../../src/games/breakout/view/index';
import { seedsOf } from '../../support/dailies';
import { HELD_INPUTS, playHolding } from './runs';
import { finishLevel, IDLE, kindsOf, land, miss, run, shoot, start } from './support';

const seedsWith = (id: string) => seedsOf(2027).filter((seed) => twistIdOf(seed) === id);
const startWith = (id: string) => start('daily', 1, seedsWith(id)[0]);
const SERVING = { ...IDLE, isServing: true };

describe.each(TWIST_IDS)('%s', (id) => {
  it('is played in the world that its card shows', () => {
    const state = startWith(id);
    expect(presentation.worlds.of(state)).toBe(daily.twist(state.seed).world);
  });

  it('has sound walls all year', () => {
    const state = startWith(id);
    for (const seed of seedsWith(id)) {
      for (const level of [1, 5])
        expect(findFlaw(levelLayout({ ...state, seed, level }))).toBeUndefined();
    }
  });

  it('gives no medal for doing nothing, or for holding one input', () => {
    for (const input of HELD_INPUTS) {
      const state = playHolding(startWith(id), input);
      expect(state.isOver).toBe(true);
      expect(state.score).toBeLessThan(TWISTS[id].targets[0]);
    }
  });
});

describe('a twist', () => {
  it.each([
    ['explosives', 'explosive'],
    ['fireball', 'steel'],
    ['bumpers', 'bumper'],
    ['gravity', 'well'],
  ])('%s builds %s bricks into the first wall', (id, kind) => {
    expect(startWith(id).bricks.some((brick) => brick?.kind === kind)).toBe(true);
    expect(startWith('coins').bricks.some((brick) => brick?.kind === kind)).toBe(false);
  });

  it('moves the wall', () => {
    const [sliding, falling] = [startWith('sliding'), startWith('descent')];
    for (const state of [sliding, falling]) run(state, 60, SERVING);
    expect(sliding.wall.offsetsX[2]! * sliding.wall.offsetsX[1]!).toBeLessThan(0);
    expect(falling.wall.offsetY).toBeGreaterThan(0);
  });

  it('changes the serve and the return', () => {
    const [threeBalls, reversed] = [startWith('threeBalls'), startWith('reversed')];
    run(threeBalls, 1, SERVING);
    land(reversed, 0.5);
    expect(threeBalls.balls).toHaveLength(3);
    expect(reversed.balls[0]!.directionX).toBeLessThan(0);
    expect(kindsOf(land(startWith('lasers')))).toContain('shot');
  });

  it('lets the paddle steer a rising ball', () => {
    const state = startWith('steering');
    const ball = shoot(state, state.paddle.x, state.paddle.y - 30, -0.1, -1);
    run(state, 30, { ...IDLE, steer: 1 });
    expect(ball.directionX).toBeGreaterThan(0);
  });
});

it('stops paying a paddle that has not gone both ways, until it does', () => {
  const state = startWith('coins');
  expect(award(state, 10)).toBe(10);
  state.tick = SCORE.unattendedTicks + 1;
  expect(award(state, 10)).toBe(0);
  run(state, 1, { ...IDLE, drag: 1 });
  expect(award(state, 10)).toBe(0);
  run(state, 1, { ...IDLE, drag: -1 });
  run(state, 1);
  expect(award(state, 10)).toBe(10);
});

it('does not pay a paddle that is held at a wall, and pushed back as it widens', () => {
  const state = startWith('coins');
  const RIGHT = { ...IDLE, steer: 1 };
  run(state, 120, RIGHT);
  const { x } = state.paddle;
  state.timers.wide = 100;
  run(state, 30, RIGHT);
  state.tick = SCORE.unattendedTicks + 1;
  expect(state.paddle.x).toBeLessThan(x);
  expect(award(state, 10)).toBe(0);
});

it('marks each level by how it went', () => {
  const state = startWith('coins');
  finishLevel(state);
  miss(state);
  finishLevel(state);
  miss(state);
  miss(state);
  expect(state.isOver).toBe(true);
  expect(daily.marks(rules.stats(state))).toEqual([
    'great',
    'good',
    'bad',
    'unreached',
    'unreached',
  ]);
});
