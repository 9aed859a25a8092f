// The figures in docs/pong.md: `npm run tune -- pong/difficulty`. The game was tuned on seeds below 1000.
import { expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '../../../src/engine/sim/time';
import { BEGINNER, createBot, PRACTISED } from '../../../src/games/pong/bot';
import { COURT_IDS } from '../../../src/games/pong/content/courts';
import { RIVAL_IDS } from '../../../src/games/pong/content/opponents';
import { STARTING_PERK_IDS } from '../../../src/games/pong/content/starting-perks';
import type { Skill } from '../../../src/games/pong/rules/skill';
import { start, tick } from './support';

const FIRST_SEED = 10_000;

/** The practised bot, held to one kind of shot. */
const plainly = (habits: Partial<Skill>): Skill => ({
  ...PRACTISED,
  swingShare: 0,
  smashShare: 0,
  ...habits,
});
const SHOTS = {
  flat: plainly({ aim: 'flat' }),
  away: plainly({ aim: 'away' }),
  bank: plainly({ aim: 'bank' }),
  spin: plainly({ aim: 'flat', swingShare: 1 }),
  smash: plainly({ aim: 'away', smashShare: 1 }),
};

/** Prints and returns the percentage of matches that are won from seat 0. */
function percentWon(
  name: string,
  matches: number,
  mode: string,
  options,
  near = PRACTISED,
  far = near,
) {
  let wins = 0;
  let ticks = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + matches; seed++) {
    const state = start(mode, { seed, options });
    const bot = createBot(seed, near, far);
    while (state.phase !== 'break') tick(state, bot.read(state));
    wins += state.counts.wins;
    ticks += state.playedTicks;
  }
  const percent = (100 * wins) / matches;
  const seconds = ticks / matches / TICKS_PER_SECOND;
  console.log(
    `${name.padEnd(24)} ${percent.toFixed(1)}% of ${matches}, ${seconds.toFixed(0)} s each`,
  );
  return percent;
}

test.each([
  ['easy', 60, BEGINNER],
  ['medium', 65, PRACTISED],
  ['hard', 35, PRACTISED],
  ['expert', 10, PRACTISED],
])('levels: %s is beaten in about %i of 100 matches', (level, target, skill) => {
  expect(Math.abs(percentWon(level, 400, 'match', { level }, skill) - target)).toBeLessThanOrEqual(
    8,
  );
});

test('attack: aiming away wins 10 points more than flat returns, and smashes 10 more again', () => {
  const [flat, away, smash] = (['flat', 'away', 'smash'] as const).map((shot) =>
    percentWon(`${shot} against medium`, 400, 'match', { level: 'medium' }, SHOTS[shot]),
  );
  expect(away - flat).toBeGreaterThanOrEqual(10);
  expect(smash - away).toBeGreaterThanOrEqual(10);
});

/** Prints the percentage of whole climbs that get past each rival, and returns the last. */
function percentFinished(climbs: number, perk: string) {
  const beaten = RIVAL_IDS.map(() => 0);
  for (let seed = FIRST_SEED; seed < FIRST_SEED + climbs; seed++) {
    const state = start('ladder', { seed, options: { perk } });
    const bot = createBot(seed, PRACTISED);
    while (!state.isOver)
      tick(state, bot.read(state), state.offer ? bot.choose(state, state.offer) : undefined);
    for (let rung = 0; rung < state.counts.wins; rung++) beaten[rung]++;
  }
  console.log(
    `${perk}:`,
    RIVAL_IDS.map((id, rung) => `${id} ${((100 * beaten[rung]) / climbs).toFixed(1)}%`).join(', '),
  );
  return (100 * beaten.at(-1)) / climbs;
}

test('climbs: the practised bot finishes 5–15% of whole climbs on Normal', () => {
  expect(Math.abs(percentFinished(300, 'none') - 10)).toBeLessThanOrEqual(5);
});

test.each(STARTING_PERK_IDS)('starting power: with %s it finishes 5–15% too', (perk) => {
  expect(Math.abs(percentFinished(100, perk) - 10)).toBeLessThanOrEqual(5);
});

test('handicap: with the largest, the beginner wins 35–65% against the practised bot', () => {
  const percent = percentWon(
    'largest handicap',
    400,
    'versus',
    { blueHandicap: '3' },
    BEGINNER,
    PRACTISED,
  );
  expect(Math.abs(percent - 50)).toBeLessThanOrEqual(15);
});

test('shots: none is a safe bet against every rival', () => {
  for (const [shot, skill] of Object.entries(SHOTS)) {
    const percents = RIVAL_IDS.map((id, index) =>
      percentWon(`${shot} against ${id}`, 80, 'ladder', { from: String(index + 1) }, skill),
    );
    expect.soft(Math.min(...percents), shot).toBeLessThan(50);
  }
});

// Two beginners, whose matches are short, so that there is time for enough of them.
test.each(COURT_IDS)('ends: equal players win half from either end of the %s court', (court) => {
  expect(Math.abs(percentWon(court, 800, 'versus', { court }, BEGINNER) - 50)).toBeLessThanOrEqual(
    5,
  );
});
