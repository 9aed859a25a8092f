// Every sector and boss of Asteroids in both themes, to be looked at: test-results/asteroids-*.jpg.
import { isWindingUp } from '../../src/games/asteroids/rules/attacks';
import { rules } from '../../src/games/asteroids/rules/index';
import { buildOf, sceneOfRound } from '../../tests/games/asteroids/scenes';
import { suspended } from '../bench/states';
import { putRecords } from '../support/database';
import { test } from '../support/test';
import { writeSheet } from './sheet';

const isAttacking = ({ enemies }) =>
  enemies.some((enemy) => isWindingUp(enemy) && enemy.reloadTicks < 70);
const hasComet = ({ enemies }) =>
  enemies.some(({ kind, warningTicks }) => kind === 'comet' && warningTicks === 60);
const SECTORS = [
  { ship: 'dart', upgrades: buildOf(1, 'rearGun', 'drone'), isReached: hasComet },
  { ship: 'wasp', upgrades: buildOf(1, 'twinGun', 'arc', 'blades') },
  { ship: 'bastion', upgrades: buildOf(1, 'chainBlast', 'swarm', 'ram', 'bombs') },
  { ship: 'lancer', upgrades: buildOf(2, 'drone', 'nova', 'deflector', 'capacitor', 'stasis') },
];

for (const colorScheme of ['dark', 'light'] as const) {
  test(`sectors and bosses, ${colorScheme}`, async ({ arcade, page, browser }) => {
    await page.emulateMedia({ colorScheme });
    const shots = [];
    for (const [index, { ship, upgrades, isReached }] of SECTORS.entries()) {
      const options = { ship, difficulty: 'normal' };
      for (const state of [
        sceneOfRound(index * 5 + 4, { options, upgrades, seconds: 9, isReached }),
        sceneOfRound(index * 5 + 5, { options, upgrades, seconds: 3, isReached: isAttacking }),
      ]) {
        await arcade.open('#/settings', { debug: false });
        // A copy of a run with more ticks replaces one with fewer.
        state.playedTicks = 10_000 * (shots.length + 1);
        state.score += 100_000 * shots.length;
        await putRecords(page, [suspended('asteroids', rules, options, state)]);
        await arcade.open('#/asteroids/arcade', { debug: false });
        await arcade.tap('Resume');
        await arcade.advance(1.7, 30);
        shots.push(await page.screenshot({ scale: 'css' }));
      }
    }
    await writeSheet(browser, `test-results/asteroids-${colorScheme}.jpg`, shots, 4, 1500);
  });
}
