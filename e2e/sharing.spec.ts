// Something to show a friend: challenges with a name, replays, clips and pictures.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { Arcade } from './support/arcade';
import { storedRuns } from './support/database';
import { installShareSheet } from './support/devices';
import { expect, test } from './support/test';

const SCORING_RUN = '#/breakout/campaign?seed=7';
const replayOf = ({ page }: Arcade) => page.getByRole('dialog', { name: 'Replay' });

async function playAndEnd(arcade: Arcade, seconds: number) {
  await arcade.playByTouch(seconds);
  return arcade.endRun();
}

async function watchToItsLastTick(arcade: Arcade, lastTick: number) {
  await arcade.tap('Watch replay');
  await replayOf(arcade).waitFor();
  const first = await arcade.inspect();
  const last = await arcade.advanceUntil(({ tick }) => tick === lastTick, {
    stepSeconds: 1,
    mostSeconds: 30,
  });
  return { first, last };
}

async function downloadBy(page: Page, press: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return {
    name: download.suggestedFilename(),
    base64: readFileSync(await download.path(), 'base64'),
  };
}

test('a challenge is sent, played and sent back', async ({ arcade: ann, freshProfile }) => {
  const ben = await freshProfile();
  async function arrive(player: Arcade, name: string) {
    const shared = await installShareSheet(player.page);
    await player.open('#/settings');
    await player.page.getByLabel('Name on scores').fill(name);
    return async (button: string) => {
      await player.tap(button);
      await expect.poll(() => shared).toHaveLength(1);
      const link = shared.pop().text.split('\n').at(-1);
      expect(link.length).toBeLessThan(400);
      return new URL(link).hash;
    };
  }
  const [annSends, benSends] = [await arrive(ann, '<b>Ann</b>\u202E'), await arrive(ben, 'בן')];
  await ann.go(SCORING_RUN);
  const target = (await playAndEnd(ann, 4)).score;
  expect(target).toBeGreaterThan(0);

  await ben.go(await annSends('Share'));
  await expect(ben.page.locator('.intro')).toContainText(
    `Score to beat: ${target}, set by \u2068<b>Ann</b>\u2069`,
  );
  const chase = ben.page.locator('.hud-chase');
  await expect(chase).toHaveText('tied');
  const { score } = await ben.playByTouch(12);
  expect(score).toBeGreaterThan(target);
  await expect(chase).toHaveText(`${(score - target).toLocaleString('en-GB')} ahead`);
  await ben.tap('Pause');
  await expect(ben.page.getByRole('dialog')).toContainText(/Score to beat.*Ann/);
  await ben.endRun();
  await expect(ben.page.locator('.curves polyline')).toHaveCount(2);
  await expect(ben.page.getByRole('dialog')).toContainText('<b>Ann</b>Won 1, lost 0');

  await ann.go(await benSends('Send it back'));
  await playAndEnd(ann, 0.5);
  await ann.tap('Play again');
  await expect.poll(() => ann.phase()).toBe('ready');
  await playAndEnd(ann, 0.5);
  await ann.go('#/scores');
  await expect(ann.page.getByRole('listitem').filter({ hasText: 'בן' })).toHaveText(
    'בןWon 0, lost 1',
  );
});

test("a daily's challenge names its day, and matching it is a tie", async ({ arcade }) => {
  await arcade.setDate('2027-02-01T12:00');
  await arcade.open('#/evade/daily');
  const { score } = await playAndEnd(arcade, 2);
  const [heading, , link] = (await arcade.share()).split('\n');
  expect(heading).toBe('Daily #397');

  await arcade.open(new URL(link).hash);
  await playAndEnd(arcade, 2);
  await expect(arcade.page.locator('#verdict')).toContainText(`Score to beat: ${score} · tied`);
});

test('a replay ends in the state that the run had, returns, and stores nothing', async ({
  arcade,
}) => {
  await arcade.open(SCORING_RUN);
  await arcade.playByTouch(3);
  // The recording outlives a trip to another screen.
  await arcade.go('#/');
  await arcade.go(SCORING_RUN);
  await arcade.resume();
  const ended = await playAndEnd(arcade, 2);
  await expect.poll(async () => (await storedRuns(arcade.page))[0]).not.toHaveProperty('suspended');
  const stored = await storedRuns(arcade.page);

  const { first, last } = await watchToItsLastTick(arcade, ended.tick);
  expect(first.tick).toBe(0);
  expect(last.state).toEqual(ended.state);
  await expect(replayOf(arcade).locator('.hud-score')).toHaveText(
    ended.score.toLocaleString('en-GB'),
  );
  await arcade.advance(2);
  await expect(replayOf(arcade)).toHaveCount(0);
  await expect(arcade.button('Play again')).toBeVisible();
  expect(await arcade.advance(1)).toBe(0);
  expect(await storedRuns(arcade.page)).toEqual(stored);
});

test("a bot's replay is stopped by its button, Escape or Back", async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/pong/ladder?bot&seed=7');
  await arcade.advance(3);
  const ended = await arcade.endRun();
  for (const stop of [
    () => arcade.tap('Stop replay'),
    () => page.keyboard.press('Escape'),
    () => page.goBack(),
  ]) {
    await arcade.button('Watch replay').press('Enter');
    await replayOf(arcade).waitFor();
    await arcade.advance(0.5);
    expect((await arcade.inspect()).tick).toBeLessThan(ended.tick);
    await stop();
    await expect(arcade.button('Watch replay')).toBeFocused();
    expect(await arcade.inspect()).toEqual(ended);
    expect(await arcade.advance(0.2)).toBe(0);
  }
});

test('a replay that the browser has closed can still draw until it is gone', async ({ arcade }) => {
  await arcade.open('#/pong/ladder?bot&seed=7');
  await arcade.advance(0.5);
  await arcade.endRun();
  await arcade.tap('Watch replay');
  const width = await replayOf(arcade).evaluate((dialog: HTMLDialogElement) => {
    dialog.close();
    dispatchEvent(new Event('resize'));
    return dialog.querySelector('.stage').clientWidth;
  });
  expect(width).toBe(arcade.page.viewportSize().width);
});

test('a run that is reopened and ended at once replays its last frame, and has no clip', async ({
  arcade,
}) => {
  await arcade.open(SCORING_RUN);
  await arcade.playByTouch(2);
  await arcade.tap('Pause');
  await arcade.open(SCORING_RUN);
  const ended = await arcade.endRun();
  await expect(arcade.button('Watch replay')).toBeVisible();
  await expect(arcade.button('Save clip')).toHaveCount(0);
  const { last } = await watchToItsLastTick(arcade, ended.tick);
  expect(last.state).toEqual(ended.state);
  await expect(replayOf(arcade)).toContainText('This is where the run ended');
});

test('a browser with no recorder offers no clip, and still a picture', async ({ arcade }) => {
  const { page } = arcade;
  await page.addInitScript(() => delete window.MediaRecorder);
  await arcade.open(SCORING_RUN);
  await playAndEnd(arcade, 1);
  const { name, base64 } = await downloadBy(page, () => arcade.tap('Picture'));
  await expect(arcade.button('Save clip')).toHaveCount(0);
  expect(name).toMatch(/^pocket-arcade-breakout-\d+\.jpeg$/);
  const picture = await page.evaluate(async (data) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.fromBase64(data)]));
    const context = new OffscreenCanvas(40, 80).getContext('2d');
    context.drawImage(bitmap, 0, 0, 40, 80);
    const colors = new Set(new Uint32Array(context.getImageData(0, 0, 40, 80).data.buffer));
    return { width: bitmap.width, colors: colors.size };
  }, base64);
  expect(picture.width).toBe(1080);
  expect(picture.colors).toBeGreaterThan(100);
});

test('a recorder that refuses to start is reported, and the result stays', async ({ arcade }) => {
  await arcade.page.addInitScript(() => {
    MediaRecorder.prototype.start = () => {
      throw new DOMException('No encoder', 'NotSupportedError');
    };
  });
  await arcade.open(SCORING_RUN);
  await playAndEnd(arcade, 0.2);
  await arcade.holdTimers();
  await arcade.tap('Save clip');
  await arcade.page.getByRole('dialog', { name: 'Recording' }).waitFor();
  await arcade.advance(2);
  await expect(arcade.page.getByText('could not record the clip')).toBeVisible();
  await expect(arcade.button('Play again')).toBeVisible();
});

test.describe(() => {
  // The recorder runs in real time, so few pixels keep a busy machine up with it.
  test.use({ deviceScaleFactor: 1 });

  test('a clip decodes, lasts as long as its replay, and has sound, even muted', async ({
    page,
    site,
    context,
  }) => {
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => {
        const isInTap = navigator.userActivation.isActive;
        window.shared = { isInTap, type: file.type, base64: (await file.bytes()).toBase64() };
      };
    });
    const arcade = await Arcade.on(page, site, { realTime: true });
    await arcade.open('#/settings');
    for (const slider of ['Effects', 'Music']) await page.getByLabel(slider).fill('0');
    await arcade.go(`${SCORING_RUN}&bot`);
    await page.waitForFunction(() => window.arcade.inspect()?.tick > 200);
    const { tick } = await arcade.endRun();

    // A busy machine draws a replay out, so the clip is held to what was on show.
    await page.evaluate(() => {
      window.shownMs = [];
      const observer = new MutationObserver(() => window.shownMs.push(performance.now()));
      observer.observe(document.body, { subtree: true, attributeFilter: ['value'] });
    });
    await arcade.tap('Save clip');
    await expect(page.getByRole('dialog', { name: 'Your clip is ready' })).toBeVisible({
      timeout: 60_000,
    });
    const shownSeconds = await page.evaluate(
      () => (window.shownMs.at(-1) - window.shownMs[0]) / 1000,
    );
    await arcade.tap('Share clip');
    await page.waitForFunction(() => window.shared);
    const { base64, ...shared } = await page.evaluate(() => window.shared);
    expect(shared).toEqual({ isInTap: true, type: 'video/mp4' });

    // The app's own policy allows no video.
    const player = await context.newPage();
    const clip = await player.evaluate(async (data) => {
      const bytes = Uint8Array.fromBase64(data);
      const video = document.createElement('video');
      video.src = URL.createObjectURL(new Blob([bytes]));
      const next = (type: string) =>
        new Promise((resolve, reject) =>
          Object.assign(video, { [`on${type}`]: resolve, onerror: reject }),
        );
      await next('loadeddata');
      const context2d = new OffscreenCanvas(60, 120).getContext('2d');
      const frames = [];
      for (const share of [0.1, 0.9]) {
        video.currentTime = video.duration * share;
        await next('seeked');
        context2d.drawImage(video, 0, 0, 60, 120);
        frames.push([...new Uint32Array(context2d.getImageData(0, 0, 60, 120).data.buffer)]);
      }
      const audio = await new OfflineAudioContext(1, 1, 24_000).decodeAudioData(bytes.buffer);
      return {
        seconds: video.duration,
        height: video.videoHeight,
        colors: new Set(frames[0]).size,
        hasMoved: String(frames[0]) !== String(frames[1]),
        peak: audio.getChannelData(0).reduce((most, sample) => Math.max(most, sample), 0),
      };
    }, base64);
    expect(clip).toMatchObject({ height: 1280, hasMoved: true });
    expect(clip.colors).toBeGreaterThan(100);
    expect(clip.peak).toBeGreaterThan(0.05);
    expect(clip.seconds).toBeGreaterThan(tick / 120);
    expect(Math.abs(clip.seconds - shownSeconds)).toBeLessThan(0.5 + shownSeconds * 0.1);
  });
});

test('a link has a preview picture, which is not precached', async ({ arcade, request }) => {
  const { page, url } = arcade;
  await arcade.open();
  const file = await page.locator('meta[property="og:image"]').getAttribute('content');
  const size = await page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return [image.width, image.height];
  }, file);
  expect(size).toEqual([1200, 630]);
  expect(await (await request.get(`${url}sw.js`)).text()).not.toContain(file);
});
