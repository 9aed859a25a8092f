import { describe, expect, it } from 'vitest';
import { targetBallSpeed } from '../../../src/games/breakout/rules/difficulty';
import { cellsOf } from '../../../src/games/breakout/rules/grid';
import { rules } from '../../../src/games/breakout/rules/index';
import { encodeLevel } from '../../../src/games/breakout/rules/level-code';
import { BALL, SERVE } from '../../../src/games/breakout/rules/tuning';
import { outcome } from '../../../src/games/breakout/view/summary';
import { Simulation } from '../../../src/runtime/simulation';
import { choose, clear, finishLevel, IDLE, kindsOf, miss, run, SCREENS, start } from './support';

describe('the serve', () => {
  it("rests on the paddle's centre, then leaves along its aim when asked", () => {
    const state = start();
    const ball = state.balls[0]!;
    run(state, 40, { ...IDLE, drag: 2 });
    expect(ball.x).toBe(state.paddle.x);
    const { directionX } = ball;
    expect(kindsOf(run(state, 10, { ...IDLE, isServing: true }))).toEqual(['serve']);
    expect(ball.directionX).toBeCloseTo(directionX, 1);
    expect(ball.y).toBeLessThan(state.paddle.y - 40);
  });

  it('leaves by itself shortly', () => {
    expect(kindsOf(run(start(), SERVE.holdTicks))).toEqual(['runStart', 'serve']);
  });
});

it('speeds up through a rally and from level to level, to a cap', () => {
  const speed = (level: number, rallyTicks: number) =>
    targetBallSpeed({ ...start('endless'), level, rallyTicks });
  expect(speed(1, 2000)).toBeGreaterThan(speed(1, 0));
  expect(speed(5, 0)).toBeGreaterThan(speed(1, 0));
  expect(speed(500, 1e6)).toBeLessThanOrEqual(BALL.maxSpeed);
});

it('goes into slow motion as a level is cleared', () => {
  const state = start();
  const simulation = new Simulation(rules, state, { read: () => ({ ...IDLE }) });
  expect(simulation.advance(0.1)).toBe(0.1);
  state.bricks.fill(null);
  simulation.tick();
  expect(simulation.advance(0.6)).toBeCloseTo(0.12);
  expect(simulation.advance(0.1)).toBe(0.1);
});

describe('stars', () => {
  it.each([
    [false, false, 3],
    [true, false, 2],
    [false, true, 2],
    [true, true, 1],
  ])('with a life lost: %s, and over par: %s, are %i', (hasMissed, isLate, stars) => {
    const state = start('campaign', 14);
    if (hasMissed) miss(state);
    if (isLate) state.phaseTicks = state.parTicks;
    clear(state);
    expect(rules.stats(state)).toMatchObject({ stars14: stars, campaignLevel: 14 });
  });

  it('are not won outside the campaign', () => {
    const state = start('daily');
    clear(state);
    expect(rules.stats(state)).not.toHaveProperty('stars1');
  });
});

describe('a run', () => {
  it('ends with the last life, and then stands still', () => {
    const state = start();
    for (let life = 0; life < 3; life++) miss(state);
    expect(state.isOver).toBe(true);
    const result = outcome(state);
    expect(run(state, 600, { ...IDLE, isServing: true })).toEqual([]);
    expect(outcome(state)).toEqual(result);
    expect(result.title).toBe('Game over');
  });

  it('loses no life to a ball that falls after the last brick', () => {
    const state = start();
    clear(state);
    miss(state);
    expect(state.lives).toBe(3);
  });

  it('is won after the last level of the campaign', () => {
    const state = start('campaign', 119);
    finishLevel(state);
    expect([state.level, state.isOver]).toEqual([120, false]);
    finishLevel(state);
    expect([state.offer.kind, outcome(state).title]).toEqual(['overtime', 'Campaign complete']);
    choose(state, 'overtime');
    finishLevel(state);
    expect([state.level, state.isOver]).toEqual([122, false]);
    expect(rules.stats(state)).toMatchObject({ campaignLevel: 120 });
  });

  it('gives everyone the same five daily levels, however they play and on any screen', () => {
    const [first, second] = [SCREENS.phone, SCREENS['tablet sideways']].map((screen, index) => {
      const state = start('daily', 1, 20270102, screen);
      const walls = [];
      while (!state.isOver) {
        walls.push(JSON.stringify(state.bricks));
        run(state, index * 600);
        state.lives = 3;
        finishLevel(state);
      }
      expect(rules.stats(state).dailiesCleared).toBe(1);
      return walls;
    });
    expect(new Set(first).size).toBe(5);
    expect(second).toEqual(first);
  });

  it('plays a custom level once, and earns nothing by it', () => {
    const options = { layout: encodeLevel({ cells: cellsOf('..r#') }) };
    const state = rules.create({ mode: 'custom', seed: 1, options, screen: SCREENS.phone });
    expect(state.bricks.flatMap((brick) => brick?.kind ?? [])).toEqual(['plain', 'steel']);
    finishLevel(state);
    expect(state.isOver).toBe(true);
    expect(rules.stats(state)).toEqual({});
  });
});
