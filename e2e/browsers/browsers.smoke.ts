// In real time, in each browser: every game draws and plays, scores are stored, offline works.
import { expect, test } from '@playwright/test';
import { writeSheet } from '../pictures/sheet';
import { DEFAULT_RUNS } from '../support/games';
import { serve } from '../support/site';
import { firefox, webKit } from './drivers';

const PAINTED_PIXELS = `((canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
  .data.filter((value, index) => index % 4 === 3 && value).length)(document.querySelector('canvas'))`;

for (const launch of [webKit, firefox]) {
  test(launch.name, async ({ browser }) => {
    const site = await serve();
    const driver = await launch();
    const shots: Buffer[] = [];
    const until = (expression: string) =>
      expect
        .poll(() => driver.evaluate(`Boolean(${expression})`), {
          message: expression,
          timeout: 30_000,
        })
        .toBe(true);
    const shows = (text: string) =>
      until(`document.body.textContent.includes(${JSON.stringify(text)})`);
    const inspect = () => driver.evaluate('window.arcade.inspect()');
    async function shoot() {
      await until('document.getAnimations().every(({ playState }) => playState !== "running")');
      shots.push(await driver.screenshot());
    }
    async function press(name: string) {
      const button = `[...document.querySelectorAll('button')].findLast((each) => (each.ariaLabel ?? each.textContent).trim() === '${name}')`;
      await until(
        `${button} && !${button}.closest('[data-guarded]') && document.getAnimations().every(({ effect }) => !effect.target.matches('.sheet'))`,
      );
      const { x, y } = await driver.evaluate(`${button}.getBoundingClientRect().toJSON()`);
      await driver.drag({ x: x + 20, y: y + 20 }, { x: x + 21, y: y + 20 });
    }

    try {
      console.log(driver.version);
      await driver.goto(`${site.url}index.html?debug#/`);
      await driver.evaluate(`(window.errors = [], addEventListener('error', ({ message }) => errors.push(message)),
        addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason))), console.error = (error) => errors.push(String(error)), 0)`);
      await shows('Ready to play offline');
      await shoot();

      const scores = [];
      for (const { path, hash } of DEFAULT_RUNS) {
        await driver.evaluate(`location.hash = '${hash}'`);
        await until(`window.arcade.inspect()?.game === '${path.split('/')[0]}'`);
        const { field, players } = await inspect();
        const low = (share: number) => ({
          x: field.x + field.width * share,
          y: field.y + field.height * 0.85,
        });
        await driver.drag(low(0.2), low(0.35));
        await until(`Math.abs(window.arcade.inspect().players[0].x - ${players[0].x}) > 2`);
        // Serving scores in Breakout, and firing in Asteroids. Pong's score needs more skill.
        await expect(async () => {
          await driver.drag(low(0.75), low(0.65 + Math.random() * 0.2));
          const { game, tick, score } = await inspect();
          expect(game === 'pong' ? tick > 360 : score > 0).toBe(true);
        }).toPass({ timeout: 60_000, intervals: [0] });
        expect(await driver.evaluate(PAINTED_PIXELS)).toBeGreaterThan(1000);
        shots.push(await driver.screenshot());
        if ((await inspect()).phase !== 'over') {
          for (const name of ['Pause', 'End run', 'End run']) await press(name);
        }
        await shows('Play again');
        scores.push((await inspect()).score);
      }
      await shoot();
      expect(await driver.evaluate('window.errors')).toEqual([]);

      site.stop();
      await driver.goto(site.url);
      for (const score of scores.filter(Boolean))
        await shows(`best ${await driver.evaluate(`(${score}).toLocaleString()`)}`);
      for (const [hash, text] of [
        ['#/breakout', 'Play Campaign'],
        ['#/settings', 'Backup'],
        ['#/scores', 'Lifetime'],
        ['#/asteroids/guide', 'How to play'],
      ]) {
        await driver.evaluate(`location.hash = '${hash}'`);
        await shows(text);
        await shoot();
      }
    } finally {
      await writeSheet(browser, `test-results/browsers/${launch.name}.jpg`, shots, 5, 2000);
      site.stop();
      await driver.close();
    }
  });
}
