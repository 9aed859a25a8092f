import { aSetting } from '../tests/support/records';
import type { Arcade } from './support/arcade';
import { installIosAudio, installOfflineAudio } from './support/audio';
import { drag } from './support/steering';
import { DEFAULT_RUNS, expect, test } from './support/test';

const SECONDS = 20;

test.use({ deviceScaleFactor: 1 });

async function listen(arcade: Arcade, hash: string, effects: number, music: number) {
  const volumes = [aSetting('effectsVolume', effects), aSetting('musicVolume', music)];
  await arcade.openWith(volumes, `${hash}&bot`);
  await arcade.fingers.tap(await arcade.at(0.5, 0.5));
  await arcade.advance(SECONDS);
  return arcade.page.evaluate(() => window.renderAudio?.());
}

for (const { path, hash } of DEFAULT_RUNS) {
  test(`${path} has effects and music on separate volumes, and does not clip`, async ({
    arcade,
  }) => {
    await arcade.page.addInitScript(installOfflineAudio, SECONDS);
    const effects = await listen(arcade, hash, 1, 0);
    const music = await listen(arcade, hash, 0, 1);
    const both = await listen(arcade, hash, 1, 1);
    expect([effects.isStereo, music.isStereo]).toEqual([true, false]);
    expect(Math.min(effects.peak, music.peak)).toBeGreaterThan(0.1);
    // The limiter holds anything under 0.95; staying well short shows that it is hardly needed.
    expect(both.peak).toBeLessThan(0.85);
    expect(both.rms).toBeGreaterThan(Math.max(effects.rms, music.rms));
    if (process.env.LEVELS) console.log(path, effects, music, both);
  });
}

test('with both volumes at nothing, no audio context is made', async ({ arcade }) => {
  await arcade.page.addInitScript(installOfflineAudio, SECONDS);
  expect(await listen(arcade, DEFAULT_RUNS[1].hash, 0, 0)).toBeUndefined();
});

test('the audio context runs in play, sleeps on menus and in a pause, and goes when hidden', async ({
  arcade,
}) => {
  const { page } = arcade;
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  const expectState = (state: string) =>
    expect.poll(() => page.evaluate(() => window.audio?.state)).toBe(state);
  await arcade.open();
  await page.getByRole('link', { name: 'Play Pong' }).tap();
  await expectState('suspended');
  await arcade.start();
  await expectState('running');
  await arcade.advance(0.5);
  await arcade.tap('Pause');
  await expectState('suspended');
  await arcade.resume();
  await expectState('running');
  await arcade.setHidden(true);
  await expectState('closed');
});

test('on iOS, play by drags alone offers a tap for sound, as does an interruption', async ({
  arcade,
}) => {
  const { page } = arcade;
  const states = () => page.evaluate(() => window.audioContexts.map(({ state }) => state));
  await page.addInitScript(installIosAudio);
  await arcade.open('#/pong/ladder?seed=7');
  await arcade.fingers.down(1, await arcade.at(0.3, 0.85));
  await drag(arcade, 1, 60);
  await arcade.fingers.up(1);
  await arcade.advance(0.5);
  await arcade.stepTimers(1);
  expect(await states()).not.toContain('running');

  for (let round = 0; round < 2; round++) {
    // Not `arcade.tap`, whose trial press would count as the tap.
    const { x, y } = (await arcade.button('Tap for sound').boundingBox())!;
    await arcade.fingers.tap({ x: x + 20, y: y + 20 });
    await expect(arcade.button('Tap for sound')).toHaveCount(0);
    expect((await states()).filter((state) => state !== 'closed')).toEqual(['running']);
    expect(await arcade.phase()).toBe('playing');
    await page.evaluate(() => window.audioContexts.at(-1).report('interrupted'));
  }
});
