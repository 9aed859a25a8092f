// The figures in docs/progress.md: `npm run tune -- progress`.
import { expect, test } from 'vitest';
import { standingAt } from '../src/app/profile/rank';
import { TOP_RANK } from '../src/contract/rank';
import { dayAt, dayIndex } from '../src/storage/days';
// The bundle has a catalogue of its own to fill, and the campaign's progress names its levels.
import './setup';
import { GAMES, ModelledPlayer } from './support/modelled-player';

/** The rank table was fitted to `SEED=1` and `SEED=2`, so the reported seed is unseen. */
const SEED = Number(process.env.SEED ?? 3);
const FIRST_DAY = dayIndex('2027-01-01') + SEED * 60;
const MINUTES_A_DAY = 45;
const MOST_HOURS = 24;
const NEWCOMERS = 40;

/** Each day: the dailies once each, then whichever game it has played least. */
function playFor(hours: number, games = GAMES) {
  const player = new ModelledPlayer(SEED);
  for (let day = FIRST_DAY; player.minutes < hours * 60; day++) {
    const until = player.minutes + MINUTES_A_DAY;
    for (const game of games) player.playDaily(game, dayAt(day));
    while (player.minutes < until) {
      player.playAny(games.toSorted((a, b) => player.minutesIn(a) - player.minutesIn(b))[0]);
    }
  }
  return player;
}

const pointsAfter = ({ history }: ModelledPlayer, hours: number) =>
  history.findLast(({ minutes }) => minutes <= hours * 60).points;

test.each(GAMES)('a newcomer to $listing.name unlocks something within five minutes', (game) => {
  const minutes = Array.from({ length: NEWCOMERS }, (_, index) => {
    const player = new ModelledPlayer(SEED * 1000 + index);
    while (player.rank === 1) player.playUsual(game);
    return player.minutes;
  }).toSorted((a, b) => a - b);
  const [median, most] = [minutes[NEWCOMERS / 2], minutes.at(-1)].map((each) => each.toFixed(1));
  const inTime = minutes.filter((each) => each <= 5).length;
  console.log(`${game.listing.name}: median ${median} min, most ${most}, ${inTime} within five`);
  expect(inTime / NEWCOMERS).toBeGreaterThanOrEqual(0.9);
});

test.each(GAMES)('a player of only $listing.name goes on rising', (game) => {
  const { rank } = standingAt(pointsAfter(playFor(3, [game]), 3));
  console.log(`Only ${game.listing.name}: rank ${rank} after three hours`);
  expect(rank).toBeGreaterThanOrEqual(4);
});

test('the last rank takes about 20 hours, and none takes over three', () => {
  const player = playFor(MOST_HOURS);
  const hours = Array.from({ length: TOP_RANK - 1 }, (_, index) => {
    const reached = player.history.find(({ points }) => standingAt(points).rank >= index + 2);
    return (reached?.minutes ?? Infinity) / 60;
  });
  const byHour = Array.from({ length: MOST_HOURS }, (_, hour) => pointsAfter(player, hour + 1));
  console.log(`Hours to ranks 2 and up: ${hours.map((each) => each.toFixed(2)).join(' ')}`);
  console.log(`Points after each hour: ${byHour.join(' ')}`);
  expect.soft(Math.abs(hours.at(-1) - 20)).toBeLessThanOrEqual(3);
  const gaps = hours.map((each, index) => each - (hours[index - 1] ?? 0));
  expect(Math.max(...gaps)).toBeLessThanOrEqual(3);
});
