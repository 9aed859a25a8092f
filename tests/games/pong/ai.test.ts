import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBot } from '../../../src/games/pong/bot';
import {
  isRival,
  LEVEL_IDS,
  RIVAL_IDS,
  RIVALS,
  type OpponentId,
} from '../../../src/games/pong/content/opponents';
import { launch, serveSpeed } from '../../../src/games/pong/rules/ball';
import { predictY, strikeX } from '../../../src/games/pong/rules/court';
import { skillOf } from '../../../src/games/pong/rules/skill';
import { SPIN } from '../../../src/games/pong/rules/tuning';
import { between, drag, putBall, screens, start, tick } from './support';

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

/** Any opponent on the plain court, with no perk, so that only its own play shows. */
function plainMatch(id: OpponentId, seed: number) {
  const state = start('match', { seed });
  state.opponent!.id = id;
  return state;
}

/** The person, standing at `fromY`, has just hit the ball at an angle. */
function shotAt(opponent: OpponentId, seed: number, angle: number, fromY = 200) {
  const state = plainMatch(opponent, seed);
  tick(state, drag(fromY - 200));
  const ball = putBall(state, { x: strikeX(state.field, 0), y: fromY, hitter: 0 });
  launch(ball, 1, angle, serveSpeed(state.field));
  return { state, ball, paddle: state.paddles[1] };
}

/** The computer's returns of a gentle shot, over many seeds. */
function returnsOf(opponent: OpponentId, fromY = 200) {
  return SEEDS.flatMap((seed) => {
    const { state, ball } = shotAt(opponent, seed, fromY > 200 ? -0.1 : 0.1, fromY);
    if (isRival(opponent)) state.paddles[1].perks = [RIVALS[opponent].perk];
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

test.each([...LEVEL_IDS, ...RIVAL_IDS])(
  '%s keeps to its speed limit, whatever its input',
  (opponent) => {
    const state = plainMatch(opponent, 1);
    const bot = createBot(1);
    let worstShare = 0;
    while (state.phase !== 'break') {
      const before = state.paddles[1].y;
      const { speed } = skillOf(state, opponent);
      tick(state, [bot.read(state)[0], { drag: 300, push: 1 }]);
      worstShare = Math.max(worstShare, (Math.abs(state.paddles[1].y - before) * 120) / speed);
    }
    expect(worstShare).toBeGreaterThan(0.7);
    expect(worstShare).toBeLessThan(1.05);
  },
);

test.each([...LEVEL_IDS, 'spinner' as const])(
  '%s stands still for its reaction time',
  (opponent) => {
    for (const seed of SEEDS) {
      const { state, ball, paddle } = shotAt(opponent, seed, 0.25);
      const { reactionTicks } = skillOf(state, opponent);
      for (let ticks = 0; ticks < reactionTicks; ticks++) tick(state);
      expect(paddle.y).toBe(200);
      tick(state);
      // A misreading, or a wind-up for spin, may send it either way first.
      expect(state.opponent!.ai.targetY).not.toBe(200);
      while (paddle.y <= 200 && ball.velocityX > 0) tick(state);
      expect(paddle.y).toBeGreaterThan(200);
    }
  },
);

test.each(LEVEL_IDS)('%s does not jitter: it turns at most twice for a shot', (level) => {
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
      const { state, ball } = shotAt('wall', seed, 0, 80);
      while (ball.x < state.field.width * share) tick(state);
      return Math.abs(state.opponent!.ai.nextTargetY - 80);
    });
  expect(mean(errorsAt(0.8))).toBeLessThan(mean(errorsAt(0.2)) * 0.75);
});

test('it is surer of a ball that comes to it than of one that it must run for', () => {
  const errorFrom = (y: number) =>
    mean(
      SEEDS.map((seed) => {
        const { state } = shotAt('wall', seed, 0, y);
        tick(state);
        return Math.abs(state.opponent!.ai.nextTargetY - y);
      }),
    );
  expect(errorFrom(40)).toBeGreaterThan(errorFrom(160) * 4);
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

test('the rivals play as they are named', () => {
  const slope = (opponent: OpponentId) =>
    mean(returnsOf(opponent).map((ball) => Math.abs(ball.velocityY / ball.velocityX)));
  const width = (opponent: OpponentId) =>
    mean(returnsOf(opponent).map(({ landingY }) => Math.abs(landingY - 200)));
  expect(slope('banker')).toBeGreaterThan(slope('wall') * 2);
  expect(width('hunter')).toBeGreaterThan(100);
  expect(mean(returnsOf('spinner').map(({ spin }) => Math.abs(spin)))).toBeGreaterThan(SPIN.strong);
});

test('each level reacts sooner, moves faster and errs less than the one below', () => {
  const skills = LEVEL_IDS.map((level) => ({ ...skillOf(start('match'), level) }));
  for (const [index, harder] of skills.slice(1).entries()) {
    expect(harder.reactionTicks).toBeLessThan(skills[index].reactionTicks);
    expect(harder.speed).toBeGreaterThan(skills[index].speed);
    expect(harder.error).toBeLessThan(skills[index].error);
  }
});
