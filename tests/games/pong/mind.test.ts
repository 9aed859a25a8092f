import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBot } from '../../../src/games/pong/bot';
import { launch, serveSpeed } from '../../../src/games/pong/rules/ball';
import { strikeX } from '../../../src/games/pong/rules/court';
import { predictY } from '../../../src/games/pong/rules/mind';
import { skillOf } from '../../../src/games/pong/rules/opponents';
import { LEVELS, RUNGS, type Style } from '../../../src/games/pong/rules/state';
import { STRONG_SPIN } from '../../../src/games/pong/rules/tuning';
import { between, drag, ladderMatch, measure, putBall, screens, start, tick } from './support';

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

/** The person, standing at `fromY`, has just hit the ball at an angle. */
function shotAt(style: Style, seed: number, angle: number, fromY = 200) {
  const state = ladderMatch(style, seed);
  tick(state, drag(fromY - 200));
  const ball = putBall(state, { x: strikeX(state.field, 0), y: fromY, hitter: 0 });
  launch(ball, 1, angle, serveSpeed(state.field));
  return { state, ball, paddle: state.paddles[1] };
}

/** The computer's returns of a gentle shot, over many seeds. */
function returnsOf(style: Style, fromY = 200) {
  return SEEDS.flatMap((seed) => {
    const { state, ball } = shotAt(style, seed, 0.1, fromY);
    while (state.phase === 'rally' && ball.hitter === 0) tick(state);
    return ball.hitter === 1 ? [{ ...ball, landingY: predictY(state.field, ball) }] : [];
  });
}

test('it predicts where a ball arrives, off any number of walls', () => {
  fc.assert(
    fc.property(screens, between(10, 390), between(-1.04, 1.04), (screen, y, angle) => {
      const state = start('versus', { screen });
      const ball = putBall(state, { x: strikeX(state.field, 0), y });
      launch(ball, 1, angle, 300);
      const predicted = predictY(state.field, ball);
      while (ball.x < strikeX(state.field, 1) && ball.velocityX > 0) tick(state);
      expect(Math.abs(ball.y - predicted)).toBeLessThan(5);
    }),
  );
});

test.each([...LEVELS, ...RUNGS])('%s keeps to its speed limit, whatever its input', (style) => {
  const state = ladderMatch(style, 1);
  const bot = createBot(1);
  let worstShare = 0;
  while (state.phase !== 'break') {
    const before = state.paddles[1].y;
    const { speed } = skillOf(state, style);
    tick(state, [bot(state)[0], { drag: 300, push: 1 }]);
    // Growing at a wall pushes a paddle out a little, as it would the person's.
    if (state.tick < 60) continue;
    worstShare = Math.max(worstShare, (Math.abs(state.paddles[1].y - before) * 120) / speed);
  }
  expect(worstShare).toBeGreaterThan(0.7);
  expect(worstShare).toBeLessThan(1.05);
});

test.each([...LEVELS, 'spinner' as const])('%s stands still for its reaction time', (style) => {
  for (const seed of SEEDS) {
    const { state, paddle } = shotAt(style, seed, 0.25);
    const { reactionTicks } = skillOf(state, style);
    for (let ticks = 0; ticks < reactionTicks; ticks++) tick(state);
    expect(paddle.y).toBe(200);
    tick(state);
    expect(paddle.y).toBeGreaterThan(200);
  }
});

test.each(LEVELS)('%s does not jitter: it turns at most twice for a shot', (level) => {
  for (const seed of SEEDS) {
    const { state, ball, paddle } = shotAt(level, seed, seed / 20 - 1);
    const directions: number[] = [];
    while (ball.velocityX > 0 && ball.x < paddle.x) {
      tick(state);
      const direction = Math.sign(paddle.y - paddle.previousY);
      if (direction !== 0 && direction !== directions.at(-1)) directions.push(direction);
    }
    expect(directions.length).toBeLessThanOrEqual(3);
  }
});

test('its error shrinks as the ball nears', () => {
  const errorsAt = (share: number) =>
    SEEDS.map((seed) => {
      const { state, ball } = shotAt('wall', seed, 0);
      while (ball.x < state.field.width * share) tick(state);
      return Math.abs(state.opponent!.mind.noticedY - 200);
    });
  expect(mean(errorsAt(0.8))).toBeLessThan(mean(errorsAt(0.2)) * 0.75);
});

test('it does not look at a ball in the fog', () => {
  const { state, ball } = shotAt('expert', 1, 0.2);
  state.twist = 'fog';
  ball.x = state.field.width / 2;
  for (let ticks = 0; ticks < 20; ticks++) tick(state);
  expect(state.paddles[1].y).toBe(200);
});

test('its limits rise as the person gets ahead', () => {
  const state = start('match');
  const level = { ...skillOf(state, 'medium') };
  state.points = [4, 0];
  expect(skillOf(state, 'medium').speed).toBeGreaterThan(level.speed);
  expect(skillOf(state, 'medium').error).toBeLessThan(level.error);
});

test('the expert aims away from the person', () => {
  expect(mean(returnsOf('expert', 80).map(({ landingY }) => landingY))).toBeGreaterThan(260);
  expect(mean(returnsOf('expert', 320).map(({ landingY }) => landingY))).toBeLessThan(140);
});

test('the styles play as they are named', () => {
  const slope = (style: Style) =>
    mean(returnsOf(style).map((ball) => Math.abs(ball.velocityY / ball.velocityX)));
  const width = (style: Style) =>
    mean(returnsOf(style).map(({ landingY }) => Math.abs(landingY - 200)));
  expect(slope('banker')).toBeGreaterThan(slope('wall') * 2);
  expect(width('hunter')).toBeGreaterThan(100);
  expect(mean(returnsOf('spinner').map(({ spin }) => Math.abs(spin)))).toBeGreaterThan(STRONG_SPIN);
});

// The short form of difficulty.tune.ts.
test('the levels get harder in order, and versus is even', () => {
  const [easy, medium, hard, expert] = LEVELS.map(
    (level) => measure(50, (seed) => start('match', { seed, options: { level } })).percent,
  );
  expect(easy).toBeGreaterThan(Math.max(medium!, 75));
  expect(medium).toBeGreaterThan(hard!);
  expect(expert).toBeLessThan(Math.min(hard!, 25));
  expect(Math.abs(measure(50, (seed) => start('versus', { seed })).percent - 50)).toBeLessThan(20);
});
