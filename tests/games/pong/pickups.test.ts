import { expect, test } from 'vitest';
import { magnitude } from '../../../src/engine/sim/math';
import { createBot } from '../../../src/games/pong/bot';
import { PICKUP_IDS, type PickupId } from '../../../src/games/pong/content/pickups';
import { POWERS } from '../../../src/games/pong/content/powers';
import { serveSpeed } from '../../../src/games/pong/rules/ball';
import type { Seat } from '../../../src/games/pong/rules/state';
import { PADDLE, SPIN } from '../../../src/games/pong/rules/tuning';
import { playUntil, putBall, start, tick } from './support';

/** A party in which a ball has just met a pickup, on its way to seat 0. No other will appear. */
function meet(kind: PickupId, hitter: Seat | null) {
  const state = start('versus', { options: { party: 'on' } });
  const ball = putBall(state, { velocityX: -300, hitter });
  state.pickups = [{ kind, x: ball.x, y: ball.y, ageTicks: 0 }];
  state.nextPickupTicks = 100_000;
  return { state, ball, events: tick(state) };
}

test('a pickup goes to the last hitter, and a serve passes through it', () => {
  expect(meet('grow', 1).events).toContainEqual(
    expect.objectContaining({ kind: 'pickup', seat: 1 }),
  );
  expect(meet('grow', 1).state.pickups).toEqual([]);
  expect(meet('grow', null).state.pickups).toHaveLength(1);
});

test.each([
  ['grow', [1, 1.5]],
  ['shrink', [0.65, 1]],
] as const)('%s resizes the right paddle, for a while', (kind, scales) => {
  const { state, ball } = meet(kind, 1);
  const lengths = () => state.paddles.map(({ halfLength }) => halfLength);
  ball.velocityX = -1;
  for (let ticks = 0; ticks < 60; ticks++) tick(state);
  expect(lengths()).toEqual(scales.map((scale) => PADDLE.halfLength * scale));
  for (let ticks = 0; ticks < POWERS[kind].durationTicks; ticks++) tick(state);
  expect(lengths()).toEqual([PADDLE.halfLength, PADDLE.halfLength]);
});

test('curve hooks a return back against its angle', () => {
  const { state, ball } = meet('curve', 0);
  ball.y += 20;
  playUntil(state, 'return');
  expect(ball.velocityY).toBeGreaterThan(0);
  expect(ball.spin).toBe(-SPIN.curveball);
});

test('smash speeds up only its holder’s returns', () => {
  const { state, ball } = meet('smash', 0);
  const pace = () => magnitude(ball.velocityX, ball.velocityY) / serveSpeed(state.field);
  playUntil(state, 'return');
  expect(pace()).toBeCloseTo(1.05 * 1.3);
  playUntil(state, 'return');
  expect(pace()).toBeCloseTo(1.05 ** 2);
});

test('a shield is spared by a return, and stops one miss', () => {
  const { state } = meet('shield', 0);
  playUntil(state, 'return');
  const ball = putBall(state, { y: 30, velocityX: -5000 });
  playUntil(state, 'block');
  expect(ball).toMatchObject({ velocityX: 5000, hitter: 0 });
  expect(state.points).toEqual([0, 0]);
  putBall(state, { y: 30, velocityX: -5000 });
  expect(playUntil(state, 'goal').seat).toBe(1);
});

test('split adds a ball worth its own point, and the serve waits for both', () => {
  const { state, ball } = meet('split', 1);
  ball.y = 20;
  expect(state.balls).toHaveLength(2);
  playUntil(state, 'goal');
  expect(state.phase).toBe('rally');
  playUntil(state, 'goal');
  expect(state.phase).toBe('serve');
  expect(state.points[0] + state.points[1]).toBe(2);
});

test.each([
  ['on', PICKUP_IDS],
  ['off', []],
])('with the party %s, a long match hands out %j', (party, kinds) => {
  const state = start('versus', { options: { party, points: '11' } });
  const bot = createBot(1);
  const won = new Set();
  while (!state.isOver) {
    for (const event of tick(state, bot.read(state)))
      if (event.kind === 'pickup') won.add(event.pickup);
  }
  expect(won).toEqual(new Set(kinds));
});
