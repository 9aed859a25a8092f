// The README's pictures, the manifest's screenshots and the link preview, all from real play.
import { statSync, writeFileSync } from 'node:fs';
import { parseFixture } from '../../tests/support/fixtures';
import type { Arcade } from '../support/arcade';
import { DEVICES, expect, test } from '../support/test';
import { film, fullestOf, shoot, writeFilms, type Scene } from './film';
import { writeLinkPreview } from './link-preview';
import { writeSheet } from './sheet';

const FILM = { path: 'docs/images/play.webp', seconds: 4, mostBytes: 2_000_000 };
const STILL = { seconds: 2, framesPerSecond: 5 };

const breakout = (query: string): Scene => ({
  hash: `#/breakout/campaign?bot&${query}`,
  isWanted: ({ state }) =>
    state.phase === 'playing' && state.counts.levels === 0 && state.counts.bricks < 30,
  liveliness: ({ balls, hazards, pickups, combo }) =>
    Math.min(balls.length, 4) + hazards.length + pickups.length + combo / 5,
});

const pong = (path: string): Scene => ({
  hash: `#/pong/${path}`,
  isWanted: ({ state }) => state.phase === 'rally',
  liveliness: ({ balls, pickups }) =>
    pickups.length * 100 + balls.reduce((sum, { velocityX }) => sum + Math.abs(velocityX), 0),
});

const asteroidsBoss = (round: number): Scene => ({
  hash: '#/asteroids/arcade?bot&seed=4',
  isWanted: ({ state }) =>
    state.round === round &&
    state.enemies.some(({ health, warningTicks }) => health > 10 && warningTicks === 0),
  liveliness: ({ enemyShots, enemyMissiles, rocks, ships: [ship], field }) =>
    enemyShots.length +
    enemyMissiles.length +
    rocks.length -
    Math.hypot(ship.x - field.width / 2, ship.y - field.height / 2) / 10,
});

const evade = (fromSeconds: number): Scene => ({
  hash: '#/evade/arcade?bot&seed=3&difficulty=relaxed',
  isWanted: ({ state }) => state.counts.seconds > fromSeconds,
  liveliness: ({ missiles, plane }) =>
    missiles.filter(({ x, y }) => Math.hypot(x - plane.x, y - plane.y) < 200).length,
});

const FILMED = {
  breakout: breakout('seed=32&level=30'),
  pong: pong('ladder?bot&seed=4&from=7'),
  asteroids: asteroidsBoss(10),
  evade: evade(50),
};

const OTHER_WORLDS: [Scene, 'dark' | 'light'][] = [
  [breakout('seed=32&level=44'), 'dark'],
  [pong('versus?bot&seed=4&party=on&court=bumpers'), 'dark'],
  [asteroidsBoss(5), 'light'],
  [evade(120), 'dark'],
];

/** The menus of a player who is a few days in. */
async function shootMenu(arcade: Arcade, hash: string) {
  const records = Object.values(parseFixture(2, 'database.json'));
  await arcade.setDate(parseFixture(2, 'progress.json').date);
  await arcade.store(records.filter(({ kind, suspended }) => kind === 'run' && !suspended));
  await arcade.open(hash, { debug: false });
  await arcade.page.waitForLoadState('networkidle');
  await arcade.advance(2.5);
  return shoot(arcade);
}

function writeScreenshot(name: string, shot: Buffer) {
  writeFileSync(`public/screenshots/${name}.jpg`, shot);
  return shot;
}

test.use({ deviceScaleFactor: 2, serviceWorkers: 'block', timezoneId: 'UTC' });

test('the four games', async ({ arcade, browser }, testInfo) => {
  const [films, stills] = [[], []];
  for (const [game, scene] of Object.entries(FILMED)) {
    films.push(await film(arcade, scene, FILM.seconds));
    stills.push(writeScreenshot(game, fullestOf(films.at(-1))));
  }
  await writeLinkPreview(browser, stills);
  writeFilms(FILM.path, films, testInfo.outputPath());
  expect(statSync(FILM.path).size).toBeLessThan(FILM.mostBytes);
});

test('menus and other worlds', async ({ arcade, browser }) => {
  const shots: Buffer[] = [];
  for (const [scene, colorScheme] of OTHER_WORLDS) {
    await arcade.page.emulateMedia({ colorScheme });
    shots.push(fullestOf(await film(arcade, scene, STILL.seconds, STILL.framesPerSecond)));
  }
  await arcade.page.emulateMedia({ colorScheme: 'dark' });
  const home = writeScreenshot('home', await shootMenu(arcade, '#/'));
  const daily = writeScreenshot('daily', await shootMenu(arcade, '#/daily'));
  await writeSheet(browser, 'docs/images/arcade.jpg', [home, ...shots, daily], 6, 2000);
});

test.describe(() => {
  test.use({ viewport: DEVICES.tabletSideways.viewport, deviceScaleFactor: 1 });
  test('tablet', async ({ arcade }) =>
    void writeScreenshot('tablet', await shootMenu(arcade, '#/')));
});
