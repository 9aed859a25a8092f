import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../../src/games/pong/bot';
import { career } from '../../../src/games/pong/career';
import { RIVAL_IDS, RIVALS } from '../../../src/games/pong/content/opponents';
import { listing } from '../../../src/games/pong/listing';
import { rules } from '../../../src/games/pong/rules';
import { speedOf } from '../../../src/games/pong/rules/ball';
import { defenderOf } from '../../../src/games/pong/rules/court';
import { skillOf } from '../../../src/games/pong/rules/skill';
import type { Seat, State } from '../../../src/games/pong/rules/state';
import { SPIN } from '../../../src/games/pong/rules/tuning';
import { upgrades } from '../../../src/games/pong/view/offers';
import { hud, outcome, tension } from '../../../src/games/pong/view/summary';
import { playUntil, start, tick, winPoint } from './support';

function winPoints(state: State, ...seats: Seat[]) {
  return seats.flatMap((seat) => winPoint(state, seat));
}

/** Wins what is left of a ladder match, and answers the offer that follows. */
function winRung(state: State, choice = 'decline') {
  while (state.phase !== 'break') winPoint(state, 0);
  playUntil(state, 'offer');
  tick(state, undefined, choice);
}

describe('serves', () => {
  test('go first to either side equally often', () => {
    const seeds = Array.from({ length: 1000 }, (_, seed) => seed);
    const toFar = seeds.filter((seed) => defenderOf(start('versus', { seed }).balls[0]!) === 1);
    expect(Math.abs(toFar.length - 500)).toBeLessThan(50);
  });

  test('alternate, whoever scores', () => {
    const state = start('versus');
    const receivers = [defenderOf(state.balls[0]!)];
    for (const seat of [0, 0, 1] as const) {
      winPoint(state, seat);
      receivers.push(defenderOf(state.balls[0]!));
    }
    expect(['0101', '1010']).toContain(receivers.join(''));
  });

  test('are announced, and leave the centre the way that was shown', () => {
    const state = start('versus');
    const shown = { ...state.balls[0]! };
    expect(shown).toMatchObject({ x: state.field.width / 2, y: 200 });
    playUntil(state, 'serveWarning');
    const warnedAt = state.tick;
    playUntil(state, 'serve');
    expect(state.tick - warnedAt).toBeGreaterThanOrEqual(60);
    expect(state.balls).toEqual([shown]);
  });
});

/** The same moment seen from the other end of the court. */
function turnRound(state: State): State {
  const turned = structuredClone(state);
  const { width, height } = state.field;
  const other = (seat: Seat) => (1 - seat) as Seat;
  turned.points.reverse();
  turned.paddles.reverse();
  turned.receiver = other(state.receiver);
  for (const body of [...turned.paddles, ...turned.balls]) {
    Object.assign(body, { x: width - body.x, y: height - body.y });
  }
  for (const paddle of turned.paddles) {
    Object.assign(paddle, {
      seat: other(paddle.seat),
      recentYs: paddle.recentYs.map((y) => height - y),
    });
  }
  for (const ball of turned.balls) {
    Object.assign(ball, {
      velocityX: -ball.velocityX,
      velocityY: -ball.velocityY,
      spin: -ball.spin,
      hitter: ball.hitter === null ? null : other(ball.hitter),
    });
  }
  return turned;
}

function motionOf({ balls, paddles, points }: State): number[] {
  const flights = balls.flatMap(({ x, y, velocityX, velocityY, spin }) => [
    x,
    y,
    velocityX,
    velocityY,
    spin,
  ]);
  return [...points, ...paddles.map(({ y }) => y), ...flights];
}

describe('versus', () => {
  test('is the same game from either end, at every tick of a match', () => {
    const state = start('versus');
    const bot = createBot(1);
    let worstGap = 0;
    while (!state.isOver) {
      const [near, far] = bot.read(state);
      const turned = turnRound(state);
      tick(state, [near, far]);
      tick(turned, [
        { ...far, push: -far.push },
        { ...near, push: -near.push },
      ]);
      const seen = motionOf(turnRound(turned));
      worstGap = Math.max(
        worstGap,
        ...motionOf(state).map((value, index) => Math.abs(value - seen[index]!)),
      );
    }
    expect(worstGap).toBeLessThan(1e-6);
  });

  test.each([5, 7, 11])('ends at %i, after a match point', (points) => {
    const state = start('versus', { options: { points: String(points) } });
    const calm = tension(state);
    const events = winPoints(state, 0, ...Array<Seat>(points - 1).fill(1));
    expect(events.filter(({ kind }) => kind === 'matchPoint')).toHaveLength(1);
    expect(tension(state)).toBeGreaterThan(calm + 0.3);
    expect(state.isOver).toBe(false);
    expect(rules.stats(state)).toMatchObject({ blueWins: 0, amberWins: 0 });

    winPoint(state, 1);
    expect(state.isOver).toBe(true);
    expect(rules.stats(state)).toMatchObject({ blueWins: 0, amberWins: 1, versusMatches: 1 });
    expect(outcome(state).title).toBe(`Amber wins ${points}–1`);
  });
});

test.each(['ladder', 'match', 'versus', 'daily'])(
  'time played stops when a %s run ends',
  (mode) => {
    const state = start(mode);
    while (!state.isOver) winPoint(state, 1);
    const endTick = state.tick;
    const result = outcome(state);
    for (let ticks = 0; ticks < 240; ticks++) tick(state);
    expect(state).toMatchObject({ tick: endTick + 240, playedTicks: endTick });
    expect(outcome(state)).toEqual(result);
  },
);

test('of its points, only the end of a match is in slow motion', () => {
  const events = winPoints(start('ladder'), 0, 0, 0);
  expect(events.filter((event) => rules.slowMotion(event)).map(({ kind }) => kind)).toEqual([
    'matchEnd',
  ]);
});

describe('the ladder', () => {
  test('meets each rival on its own court, ends in a win, and goes on into overtime', () => {
    const state = start('ladder');
    const firstError = skillOf(state, 'rookie').error;
    for (const id of RIVAL_IDS) {
      expect(state).toMatchObject({ opponent: { id }, court: RIVALS[id].court, hasWon: false });
      expect(state.paddles[1].perks).toEqual([RIVALS[id].perk]);
      winRung(state, id === 'champion' ? 'no pick' : 'decline');
    }
    expect(state).toMatchObject({ hasWon: true, isOver: false, offer: { kind: 'overtime' } });
    expect(outcome(state)).toMatchObject({ title: 'You are the champion', isWin: true });
    expect(rules.stats(state)).toMatchObject({ rungs: 9, wholeClimbs: 1 });

    tick(state, undefined, 'overtime');
    tick(state, undefined, 'take');
    expect(hud(state).status).toBe('Overtime 1');
    expect(state.paddles[0]).toMatchObject({ perks: ['guard'] });
    expect(state.paddles[0].powerTicks.shield).toBeGreaterThan(0);
    expect(skillOf(state, state.opponent!.id).error).toBeLessThan(firstError);
  });

  test('offers each beaten rival’s perk, of which two can be carried', () => {
    const state = start('ladder');
    winRung(state, 'take');
    winRung(state, 'take');
    winRung(state, 'take');
    expect(state.offer!.choices).toEqual(['eager', 'broad', 'decline']);
    expect(upgrades.describeOffer(state, state.offer!)).toMatchObject({
      title: 'Sprinter offers Swift',
      rungsBeaten: 3,
      cards: [{ name: 'Give up Eager for it' }, {}, { isMinor: true }],
    });
    tick(state, undefined, 'eager');
    expect(upgrades.held(state).map(({ name }) => name)).toEqual(['Broad', 'Swift']);
    winRung(state, 'decline');
    expect(state).toMatchObject({ rung: 5, paddles: [{ perks: ['broad', 'swift'] }, {}] });
  });

  test('counts nothing below a checkpoint until a match is won from it', () => {
    const state = start('ladder', { options: { from: '7' } });
    expect(state).toMatchObject({
      opponent: { id: 'cannon' },
      paddles: [{ perks: ['topspin', 'pinch'] }, {}],
    });
    expect(rules.stats(state).rungs).toBe(0);
    for (let rung = 7; rung <= 9; rung++) winRung(state);
    expect(rules.stats(state)).toMatchObject({ rungs: 9, wins: 3, wholeClimbs: 0 });
  });

  test('is slower and less skilled on Relaxed, and the reverse on Fierce', () => {
    const [relaxed, normal, fierce] = ['relaxed', 'normal', 'fierce'].map((difficulty) => {
      const state = start('ladder', { options: { difficulty } });
      return { ball: speedOf(state.balls[0]!), paddle: skillOf(state, 'rookie').speed };
    });
    for (const part of ['ball', 'paddle']) {
      expect(relaxed[part]).toBeLessThan(normal[part]);
      expect(normal[part]).toBeLessThan(fierce[part]);
    }
  });

  test('ends at the first lost match, and nothing counts afterwards', () => {
    const state = start('ladder');
    winRung(state);
    winPoints(state, 1, 1, 1);
    expect(state.isOver).toBe(true);
    expect(outcome(state).title).toBe('Lost to Wall');
    const before = [state.score, rules.stats(state)];
    for (let ticks = 0; ticks < 600; ticks++) expect(tick(state)).toEqual([]);
    expect([state.score, rules.stats(state)]).toEqual(before);
    expect(rules.stats(state)).toMatchObject({ rungs: 1, shutouts: 1, pointsPlayed: 6 });
  });

  test('pays for points, rallies, wins and margins, times the rung', () => {
    const state = start('ladder');
    state.rally = 10;
    winPoint(state, 0);
    expect(state.score).toBe(50 + 10 * 5);
    winPoints(state, 1, 0, 0);
    expect(state.score).toBe(200 + 300 + 2 * 100);
    winRung(state);
    winPoint(state, 0);
    expect(state.score).toBe(700 + 2 * 50);
  });

  test('counts a comeback, and a point won with spin', () => {
    const state = start('ladder');
    winPoints(state, 1, 1, 0, 0);
    winPoint(state, 0, { spin: SPIN.full });
    expect(rules.stats(state)).toMatchObject({ comebacks: 1, shutouts: 0, spinWinners: 1 });
  });
});

test.each<[string, (state: State) => void]>([
  ['an unknown opponent', (state) => Object.assign(state.opponent!, { id: 'ghost' })],
  [
    'an unknown pickup',
    (state) => state.pickups.push({ kind: 'bomb' as never, x: 1, y: 1, ageTicks: 0 }),
  ],
  ['a missing paddle', (state) => state.paddles.pop()],
  ['swapped paddles', (state) => state.paddles.reverse()],
  ['a third seat', (state) => (state.receiver = 2 as never)],
  ['a ball that would never arrive', (state) => (state.balls[0]!.velocityX = 0)],
  ['a short swing history', (state) => state.paddles[0].recentYs.pop()],
])('a saved state with %s is refused', (_, spoil) => {
  const state = start('ladder');
  expect(v.is(rules.schema, state)).toBe(true);
  spoil(state);
  expect(v.is(rules.schema, state)).toBe(false);
});

test('every statistic and achievement names a stat that the rules give', () => {
  const stats = { ...rules.stats(start('ladder')), ...rules.stats(start('versus')) };
  const tallies = listing.modes.flatMap(({ ranking }) =>
    ranking.kind === 'tally' ? ranking.statistics : [],
  );
  for (const { stat } of [...career.statistics, ...career.achievements, ...tallies]) {
    expect(stats).toHaveProperty(stat);
  }
});
