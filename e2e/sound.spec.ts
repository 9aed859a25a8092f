import { aSetting } from '../tests/support/records';
import type { Arcade } from './support/arcade';
import { installOfflineAudio } from './support/audio';
import { putRecords } from './support/database';
import { DEFAULT_RUNS, expect, test } from './support/test';

const SECONDS = 40;

async function listen(arcade: Arcade, hash: string, effects: number, music: number) {
  await arcade.open('#/scores');
  await putRecords(arcade.page, [
    aSetting('effectsVolume', effects),
    aSetting('musicVolume', music),
  ]);
  await arcade.open(`${hash}&bot`);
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

test('the audio context runs in play, and sleeps on menus, in a pause and when hidden', async ({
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
  await expectState('suspended');
});
