import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COURT_IDS, COURTS } from '../../../src/games/pong/content/courts';
import { TWIST_IDS } from '../../../src/games/pong/content/twists';
import { listing } from '../../../src/games/pong/listing';
import { launch, serveSpeed, speedOf } from '../../../src/games/pong/rules/ball';
import { goalX, strikeX } from '../../../src/games/pong/rules/court';
import { barrierY } from '../../../src/games/pong/rules/features';
import { BALL, FEATURE, PADDLE } from '../../../src/games/pong/rules/tuning';
import {
  approach,
  between,
  drag,
  perfectPlayers,
  playUntil,
  putBall,
  screens,
  start,
  tick,
  winPoint,
} from './support';

const on = (court: string, options = {}, screen?) =>
  start('versus', { options: { court, ...options }, screen });

/** A flat return from the near paddle's lane. */
const shoot = (state, y: number, speed = 500) =>
  putBall(state, { x: strikeX(state.field, 0), y, velocityX: speed, hitter: 0 });

function flyAcross(state, ball) {
  while (ball.x < strikeX(state.field, 1) - 20) tick(state);
  return ball;
}

describe.each(COURT_IDS)('on the %s court', (court) => {
  test('a ball at any speed stays between the walls and out of what is solid, and reaches a goal', () => {
    const shots = [
      screens,
      between(300, 30_000),
      between(-1.04, 1.04),
      between(7, 393),
      fc.nat(2000),
    ] as const;
    fc.assert(
      fc.property(...shots, (screen, speed, angle, y, startTick) => {
        const state = on(court, {}, screen);
        const { field } = state;
        const ball = shoot(state, y);
        // With the paddles worn away, only the court could keep the ball in play.
        Object.assign(state, { tick: startTick, rally: PADDLE.wornAtReturns });
        for (const paddle of state.paddles) paddle.halfLength = 0;
        launch(ball, 1, angle, speed);
        while (state.phase === 'rally' && state.tick < startTick + 1200) {
          tick(state);
          const offsetX = Math.abs(ball.x - field.width / 2) + 1e-6;
          const isInBumper = COURTS[court].bumpers.some(
            (at) =>
              Math.hypot(offsetX, ball.y - at * field.height) <
              FEATURE.bumperRadius + BALL.radius - 1e-6,
          );
          const isInBarrier = COURTS[court].barriers.some(
            (barrier) =>
              offsetX < PADDLE.halfThickness + BALL.radius &&
              Math.abs(ball.y - barrierY(field, barrier, state.tick)) <
                barrier.halfLength + BALL.radius - 1e-6,
          );
          const isOut = !(ball.y >= BALL.radius && ball.y <= field.height - BALL.radius);
          if (isInBumper || isInBarrier || isOut)
            expect.fail(`The ball is at ${ball.x}, ${ball.y}`);
        }
        expect(state.points[0] + state.points[1]).toBe(1);
      }),
      { numRuns: 60 },
    );
  });

  test.each(['none', 'bricks'])(
    'a rally between perfect players ends, with the twist %s',
    (twist) => {
      const state = on(court, { twist, party: 'on' });
      playUntil(state, 'goal', perfectPlayers);
      expect(state.longestRally).toBeLessThanOrEqual(PADDLE.wornAtReturns + 5);
    },
  );
});

test.each([
  ['bumpers', 'bumper', 76],
  ['ramparts', 'barrier', 24],
  ['gate', 'barrier', 200],
])('no ball tunnels through the %s', (court, kind, y) => {
  fc.assert(
    fc.property(between(2000, 200_000), between(-8, 8), (speed, offset) => {
      const state = on(court);
      shoot(state, y + offset, speed).x = state.field.width / 2 - 60;
      expect(playUntil(state, kind).x).toBe(state.field.width / 2);
      expect(state.points[0]).toBe(0);
    }),
  );
});

test('a serve passes through the gate', () => {
  const state = on('gate');
  const ball = putBall(state, { velocityX: 400 });
  expect(flyAcross(state, ball).deflections).toBe(0);
});

test('a ring charges the hitter, and a portal moves the ball to the other', () => {
  const rings = on('rings');
  flyAcross(rings, shoot(rings, 100));
  expect(rings.paddles.map(({ charge }) => charge)).toEqual([1, 0]);
  const portals = on('portals');
  expect(flyAcross(portals, shoot(portals, 90))).toMatchObject({ y: 330, velocityY: 0 });
});

test.each(['wind', 'whirl'])('the %s bends a flat shot at unchanged speed', (court) => {
  const state = on(court);
  state.tick = 250;
  const ball = flyAcross(state, shoot(state, 200));
  expect(ball.y).toBeGreaterThan(240);
  expect(speedOf(ball)).toBeCloseTo(500);
});

test('live rails speed a ball up', () => {
  const state = on('rails');
  const ball = shoot(state, 20);
  launch(ball, 1, -0.5, 500);
  playUntil(state, 'wall');
  expect(speedOf(ball)).toBeCloseTo(500 * COURTS.rails.wallSpeedScale);
});

test('on ice both paddles answer at once, and then slide on', () => {
  const state = on('ice');
  tick(state, drag(100, -100));
  expect(state.paddles.map(({ y }) => y)).toEqual([300, 100]);
  for (let ticks = 0; ticks < 200; ticks++) tick(state);
  expect(state.paddles.map(({ y }) => Math.round(y))).toEqual([335, 65]);
});

describe('a brick duel', () => {
  const behindFarPaddle = (state, fields = {}) =>
    putBall(state, {
      x: goalX(state.field, 1) - 12,
      y: 86,
      velocityX: 90_000,
      hitter: 0,
      ...fields,
    });

  test('stops a ball at any speed once, and lets the next through the gap', () => {
    const state = on('plain', { twist: 'bricks' });
    const ball = behindFarPaddle(state);
    tick(state);
    expect(state.paddles[1].bricks).toEqual([true, false, true, true, true, true, true]);
    expect(ball.velocityX).toBeCloseTo(-serveSpeed(state.field));
    expect(state.points).toEqual([0, 0]);
    behindFarPaddle(state);
    tick(state);
    expect(state.points).toEqual([1, 0]);
  });

  test('loses three bricks to a smash', () => {
    const state = on('plain', { twist: 'bricks' });
    behindFarPaddle(state, { isSmash: true });
    tick(state);
    expect(state.paddles[1].bricks).toEqual([false, false, false, true, true, true, true]);
  });
});

test('a handicap lengthens one paddle, and slows only the balls that fly towards it', () => {
  const state = on('plain', { amberHandicap: '3' });
  expect(state.paddles[1].halfLength).toBeGreaterThan(state.paddles[0].halfLength * 1.5);
  const [towardsAmber, towardsBlue] = ([0, 1] as const).map((seat) => {
    const ball = approach(state, seat, 0);
    tick(state);
    return speedOf(ball);
  });
  expect(towardsBlue).toBeCloseTo(serveSpeed(state.field) * 1.05);
  expect(towardsAmber).toBeLessThan(towardsBlue * 0.8);
});

test.each([
  ['on', 1.3],
  ['off', 1],
])('with catch-up %s, a paddle two points behind is %d times as long', (catchUp, scale) => {
  const state = on('plain', { catchUp });
  winPoint(state, 0);
  winPoint(state, 0);
  playUntil(state, 'serve');
  expect(state.paddles[0].halfLength).toBe(PADDLE.halfLength);
  expect(state.paddles[1].halfLength).toBeCloseTo(PADDLE.halfLength * scale);
});

test.each(['match', 'versus'])('%s offers every court and twist, and draws each by lot', (mode) => {
  const { options } = listing.modes.find(({ id }) => id === mode);
  const valuesOf = (id) =>
    options.find((option) => option.id === id).choices.map(({ value }) => value);
  const twists = TWIST_IDS.filter((id) => id !== 'party');
  expect(valuesOf('court')).toEqual([...COURT_IDS, 'random']);
  expect(new Set(valuesOf('twist'))).toEqual(new Set(['none', ...twists, 'random']));

  const byLot = { court: 'random', twist: 'random', party: 'random' };
  const states = Array.from({ length: 80 }, (_, seed) => start(mode, { seed, options: byLot }));
  const drawn = (member) => new Set(states.map((state) => state[member]));
  expect(drawn('court')).toEqual(new Set(COURT_IDS.slice(1)));
  expect(drawn('twist')).toEqual(new Set(twists));
  expect(drawn('hasPickups').size).toBe(2);
});

test('a bumper lets go after one bounce, wherever and however steeply it is hit', () => {
  const reach = FEATURE.bumperRadius + BALL.radius + 1;
  for (let around = 0; around < 2 * Math.PI; around += 0.1) {
    for (const angle of [-1.04, -0.7, 0, 0.7, 1.04]) {
      const state = on('bumpers');
      const x = state.field.width / 2 + reach * Math.cos(around);
      const ball = putBall(state, { x, y: 76 + reach * Math.sin(around), hitter: 0 });
      launch(ball, 1, angle, 500);
      for (let ticks = 0; ticks < 8; ticks++) tick(state);
      expect(ball.deflections).toBeLessThanOrEqual(1);
    }
  }
});
