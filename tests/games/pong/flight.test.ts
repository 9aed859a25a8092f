import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEGREE, magnitude } from '../../../src/engine/sim/math';
import { launch, serveSpeed } from '../../../src/games/pong/rules/ball';
import { facing, strikeX } from '../../../src/games/pong/rules/court';
import { createInput } from '../../../src/games/pong/rules/input';
import type { Ball } from '../../../src/games/pong/rules/state';
import { BALL, PADDLE, SPIN } from '../../../src/games/pong/rules/tuning';
import {
  approach,
  between,
  drag,
  perfectPlayers,
  playUntil,
  putBall,
  screens,
  seats,
  start,
  tick,
} from './support';

const speedOf = (ball: Ball) => magnitude(ball.velocityX, ball.velocityY);
const degreesOf = (ball: Ball) => Math.atan2(ball.velocityY, Math.abs(ball.velocityX)) / DEGREE;

describe('a return', () => {
  test('leaves at up to 60° by where it hit, 5% faster, clear of the paddle', () => {
    fc.assert(
      fc.property(screens, seats, between(-0.999, 0.999), (screen, seat, offset) => {
        const state = start('versus', { screen });
        const ball = approach(state, seat, offset);
        expect(tick(state)).toContainEqual(expect.objectContaining({ kind: 'return', seat }));
        expect(degreesOf(ball)).toBeCloseTo(offset * 60);
        expect(speedOf(ball)).toBeCloseTo(serveSpeed(state.field) * 1.05);
        expect((ball.x - strikeX(state.field, seat)) * facing(seat)).toBeGreaterThanOrEqual(0);
        expect(ball.spin).toBe(0);
      }),
    );
  });

  test('just past the end of the paddle is a miss', () => {
    const state = start('versus');
    approach(state, 0, 1.01);
    expect(playUntil(state, 'goal').seat).toBe(1);
  });

  test('takes the same time to cross on every screen shape', () => {
    fc.assert(
      fc.property(screens, (screen) => {
        const state = start('versus', { screen });
        approach(state, 0, 0);
        tick(state);
        playUntil(state, 'return');
        expect(Math.abs(state.tick - (120 * BALL.crossingSeconds) / 1.05)).toBeLessThan(2);
      }),
    );
  });
});

describe('at any speed', () => {
  const speeds = between(100, 200_000);

  test('a ball aimed at a paddle never passes through it', () => {
    const shots = [screens, seats, speeds, between(-0.99, 0.99), between(-0.5, 0.5)] as const;
    fc.assert(
      fc.property(...shots, (screen, seat, speed, offset, angle) => {
        const state = start('versus', { screen });
        const ball = approach(state, seat, offset);
        ball.x += facing(seat) * 199;
        ball.y -= Math.tan(angle) * 200;
        launch(ball, -facing(seat), angle, speed);
        expect(playUntil(state, 'return').seat).toBe(seat);
        expect(state.points).toEqual([0, 0]);
      }),
      { numRuns: 500 },
    );
  });

  test('no wall lets a ball out and no jumping paddle traps it', () => {
    const jumps = fc.array(between(-500, 500), { minLength: 1, maxLength: 30 });
    const shots = [screens, speeds, between(-1.04, 1.04), between(-400, 400), jumps] as const;
    fc.assert(
      fc.property(...shots, (screen, speed, angle, spin, drags) => {
        const state = start('versus', { screen });
        const ball = putBall(state, { spin });
        launch(ball, -1, angle, speed);
        const hitters: number[] = [];
        const ys: number[] = [];
        while (state.phase === 'rally') {
          const jump = drags[state.tick % drags.length]!;
          for (const event of tick(state, drag(jump, -jump))) {
            if (event.kind === 'return') hitters.push(event.seat);
          }
          ys.push(ball.y);
        }
        expect(Math.min(...ys)).toBeGreaterThanOrEqual(BALL.radius);
        expect(Math.max(...ys)).toBeLessThanOrEqual(state.field.height - BALL.radius);
        expect(hitters).toEqual(hitters.map((_, index) => index % 2));
      }),
      { numRuns: 300 },
    );
  });
});

describe('a dragged paddle', () => {
  test.each([
    ['lands on', 120],
    ['jumps over', 200],
  ])('that %s a ball in its lane returns it', (_, jump) => {
    const state = start('versus');
    tick(state, drag(-50));
    const ball = putBall(state, { x: state.paddles[0].x, y: 270, velocityX: -400 });
    tick(state, drag(jump));
    expect(ball.velocityX).toBeGreaterThan(0);
    expect(ball.x).toBeGreaterThanOrEqual(strikeX(state.field, 0));
  });

  test('has no speed limit, and stops at the walls', () => {
    const state = start('versus');
    tick(state, drag(-10_000, 10_000));
    expect(state.paddles.map(({ y }) => y)).toEqual([38, 400 - 38]);
  });
});

describe('spin', () => {
  /** The spin from a finger at a steady speed, whose drags arrive once a frame. */
  function spinAt(hertz: number, fingerSpeed: number, hitTick: number): number {
    const state = start('versus');
    let framesSeen = 0;
    for (let ticks = 1; ticks <= hitTick; ticks++) {
      // The first tick of a frame takes that frame's whole drag.
      const frames = Math.ceil((ticks * hertz) / 120);
      if (ticks === hitTick) approach(state, 0, 0);
      tick(state, drag(((frames - framesSeen) * fingerSpeed) / hertz));
      framesSeen = frames;
    }
    return state.balls[0]!.spin;
  }

  test.each([30, 60, 90, 120, 144])('is the same at %i Hz, whichever tick hits', (hertz) => {
    // At this speed each frame's drag is a whole number of input steps, so rounding adds no error.
    const expected = spinAt(120, 360, 20);
    expect(expected).toBeGreaterThan(SPIN.full / 3);
    for (let hitTick = 20; hitTick < 32; hitTick++) {
      // A tenth of a second is 14.4 frames at 144 Hz: it holds 14 or 15.
      const slack = hertz === 144 ? 0.07 : 1e-9;
      expect(Math.abs(spinAt(hertz, 360, hitTick) / expected - 1)).toBeLessThan(slack);
    }
  });

  test('follows the paddle, and needs more than a drift', () => {
    expect(spinAt(60, -700, 20)).toBe(-SPIN.full);
    expect(spinAt(60, 100, 20)).toBe(0);
  });

  test('bends a ball as far on every screen shape, at unchanged speed', () => {
    fc.assert(
      fc.property(screens, between(300, 1500), (screen, speed) => {
        const state = start('versus', { screen });
        const ball = putBall(state, { x: strikeX(state.field, 0), velocityX: speed, spin: 100 });
        while (ball.x < strikeX(state.field, 1)) tick(state);
        expect(Math.abs(ball.y - 300)).toBeLessThan(10);
        expect(speedOf(ball)).toBeCloseTo(speed);
      }),
    );
  });
});

describe('no rally goes on for ever', () => {
  test.each([
    ['two perfect players', perfectPlayers, {}],
    ['two perfect players with pickups', perfectPlayers, { party: 'on' }],
    ['two paddles left alone', createInput, {}],
  ])('between %s', (_, players, options) => {
    const state = start('versus', { options });
    approach(state, 0, 0);
    playUntil(state, 'serveWarning', players);
    expect(state.longestRally).toBeGreaterThan(PADDLE.wearFromReturns);
    expect(state.longestRally).toBeLessThanOrEqual(PADDLE.wornAtReturns + 2);
    // The next point starts with whole paddles and a slow ball.
    playUntil(state, 'serve');
    expect(state.paddles[0].halfLength).toBeGreaterThanOrEqual(PADDLE.halfLength * 0.65);
    expect(speedOf(state.balls[0]!)).toBeCloseTo(serveSpeed(state.field));
  });
});
