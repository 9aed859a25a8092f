import { describe, expect, test } from 'vitest';
import { rules } from '../../../src/games/pong/rules';
import { serveSpeed, speedOf } from '../../../src/games/pong/rules/ball';
import { createInput } from '../../../src/games/pong/rules/input';
import { SMASH } from '../../../src/games/pong/rules/tuning';
import { approach, drag, putBall, start, tick, winPoint } from './support';

function flick(seat: 0 | 1) {
  const input = createInput();
  input[seat].isFlicking = true;
  return input;
}

const returnIn = (events) => events.find(({ kind }) => kind === 'return');

/** A rally in which a seat holds a full charge, with the ball idling in the middle. */
function charged(seat: 0 | 1) {
  const state = start('versus');
  state.paddles[seat].charge = SMASH.fullCharge;
  putBall(state, { velocityX: 1 });
  return state;
}

describe.each([0, 1] as const)('seat %i', (seat) => {
  const other = seat === 0 ? 1 : 0;

  test('charges with returns that make the other run, up to a full charge', () => {
    const state = start('versus');
    const chargeAfterReturn = () => {
      approach(state, seat, 0);
      tick(state);
      return state.paddles[seat].charge;
    };
    expect(chargeAfterReturn()).toBe(0);
    tick(state, seat === 0 ? drag(0, 130) : drag(130));
    expect(Array.from({ length: 4 }, chargeAfterReturn)).toEqual([1, 2, 3, 3]);
  });

  test('smashes with a flick just before the hit, which is announced and spends the charge', () => {
    const state = charged(seat);
    const ball = approach(state, seat, 0);
    const event = returnIn(tick(state, flick(seat)));
    expect(event.shot).toBe('smash');
    expect(rules.slowMotion(event).scale).toBeLessThan(1);
    expect(speedOf(ball)).toBeCloseTo(serveSpeed(state.field) * 1.05 * SMASH.speedScale);
    expect(state.paddles[seat].charge).toBe(0);
  });

  test.each([
    [0.1, 'counter', SMASH.counterScale * 900],
    [0.5, 'plain', undefined],
  ])('returns a smash met at %d of the paddle as a %s shot', (offset, shot, speed) => {
    const state = start('versus');
    const ball = approach(state, seat, offset);
    Object.assign(ball, {
      isSmash: true,
      hitter: other,
      velocityX: Math.sign(ball.velocityX) * 900,
    });
    expect(returnIn(tick(state)).shot).toBe(shot);
    expect(speedOf(ball)).toBeCloseTo(speed ?? serveSpeed(state.field) * 1.05);
  });
});

test('there is no smash without a flick, or without a full charge', () => {
  const state = charged(0);
  approach(state, 0, 0);
  expect(returnIn(tick(state)).shot).toBe('plain');
  state.paddles[0].charge--;
  approach(state, 0, 0);
  expect(returnIn(tick(state, flick(0))).shot).toBe('plain');
});

test.each([
  [SMASH.windowTicks - 1, 'smash', 0],
  [SMASH.windowTicks, 'plain', SMASH.fullCharge],
])('flicking on every tick for %i ticks before the hit gives a %s shot', (ticks, shot, charge) => {
  const state = charged(0);
  for (let done = 0; done < ticks; done++) tick(state, flick(0));
  approach(state, 0, 0);
  expect(returnIn(tick(state, flick(0))).shot).toBe(shot);
  expect(state.paddles[0].charge).toBe(charge);
});

test('a point won by a smash is counted, and pays more', () => {
  const state = start('ladder');
  winPoint(state, 0, { isSmash: true, hitter: 0 });
  expect(state).toMatchObject({ score: 100, counts: { smashWinners: 1 } });
});

test.each([
  ['eager', ({ paddles }) => paddles[0].charge, 2],
  ['broad', ({ paddles }) => paddles[0].halfLength, 1.2],
  ['pinch', ({ paddles }) => paddles[1].halfLength, 0.85],
  ['swift', ({ balls }) => speedOf(balls[0]), 1.1],
  ['topspin', ({ balls }) => balls[0].spin, 1.6],
])('the %s perk scales what it says', (perk, measure, scale) => {
  function after(perks) {
    const state = start('versus');
    state.paddles[0].perks = perks;
    for (let ticks = 0; ticks < 40; ticks++) tick(state, drag(3, -3));
    approach(state, 0, 0);
    tick(state, drag(1));
    return measure(state);
  }
  expect(after([perk]) / after([])).toBeCloseTo(scale);
});
