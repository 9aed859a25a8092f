// The browser lacks a feature, refuses it, or changes the page.
import type { Arcade } from './support/arcade';
import { storedRuns } from './support/database';
import { DEFAULT_RUNS, expect, test } from './support/test';

/** Runs in the page before the app. */
function breakOptionalFeatures(how: 'absent' | 'throwing' | 'rejecting') {
  if (!isSecureContext) return;
  const refusal = () => new DOMException('Refused', 'NotAllowedError');
  function refuse() {
    throw refusal();
  }
  const sabotage = (owner: object, names: string, descriptor: PropertyDescriptor) =>
    names.split(' ').forEach((name) => Object.defineProperty(owner, name, descriptor));
  const remove = (owner: object, names: string) =>
    names.split(' ').forEach((name) => delete owner[name]);

  const globals = 'AudioContext AudioBuffer BroadcastChannel ClipboardItem CloseWatcher';
  const stores = 'localStorage sessionStorage';
  const promised: [object, string][] = [
    [AudioContext.prototype, 'resume suspend close'],
    [WakeLock.prototype, 'request'],
    [StorageManager.prototype, 'persist'],
    [Clipboard.prototype, 'write writeText'],
    [ServiceWorkerContainer.prototype, 'register'],
    [FontFaceSet.prototype, 'load'],
    [Navigator.prototype, 'share'],
  ];
  if (how === 'absent') {
    remove(window, `${globals} ${stores} GainNode StereoPannerNode WaveShaperNode`);
    remove(window, 'AudioBufferSourceNode visualViewport requestIdleCallback');
    remove(Navigator.prototype, 'vibrate wakeLock userActivation getGamepads share canShare');
    remove(Navigator.prototype, 'clipboard storage serviceWorker locks');
    remove(Screen.prototype, 'orientation');
    remove(Crypto.prototype, 'randomUUID');
    remove(IDBFactory.prototype, 'databases');
    remove(CanvasRenderingContext2D.prototype, 'filter');
  } else if (how === 'throwing') {
    sabotage(window, globals, { value: refuse });
    sabotage(window, stores, { get: refuse });
    sabotage(Navigator.prototype, 'vibrate getGamepads', { value: refuse });
    sabotage(Navigator.prototype, 'serviceWorker', { get: refuse });
    sabotage(Element.prototype, 'setPointerCapture', { value: refuse });
    sabotage(IDBFactory.prototype, 'databases', { value: refuse });
    for (const [owner, names] of promised) {
      if (owner !== FontFaceSet.prototype) sabotage(owner, names, { value: refuse });
    }
  } else {
    for (const [owner, names] of promised) {
      sabotage(owner, names, { value: () => Promise.reject(refusal()) });
    }
    sabotage(Storage.prototype, 'setItem', { value: refuse });
    sabotage(AudioBufferSourceNode.prototype, 'start', { value: refuse });
  }
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  for (const how of ['absent', 'throwing', 'rejecting'] as const) {
    test(`with every optional feature ${how}, each game plays, saves and shares`, async ({
      arcade,
    }) => {
      const { page } = arcade;
      const offered: string[] = [];
      page.on('dialog', (prompt) => (offered.push(prompt.defaultValue()), prompt.dismiss()));
      await page.addInitScript(breakOptionalFeatures, how);
      await arcade.open();
      for (const { path, hash } of DEFAULT_RUNS) {
        await arcade.go(hash);
        expect((await arcade.playByTouch(3)).phase).toBe('playing');
        await arcade.tap('Pause');
        await arcade.resume();
        await arcade.endRun();
        await arcade.tap('Share');
        await expect.poll(() => offered.at(-1)).toContain(path);
      }
      await expect.poll(async () => (await storedRuns(page)).length).toBe(DEFAULT_RUNS.length);

      await arcade.go('#/settings');
      await arcade.tap('Copy as text');
      await expect(page.getByRole('textbox', { name: 'Backup text' })).not.toBeEmpty();
      const canWork = how === 'absent' ? 0 : 1;
      await expect(page.getByRole('switch', { name: 'Vibration' })).toHaveCount(canWork);
      await expect(page.getByRole('slider', { name: 'Music' })).toHaveCount(canWork);

      await arcade.go('#/breakout/editor?level=mine');
      await arcade.tap(page.getByRole('application'));
      await arcade.tap(page.getByRole('radio', { name: 'Steel' }));
      await arcade.tap(page.getByRole('application'));
      await arcade.tap('Undo');
      await expect(arcade.button('Undo')).toBeEnabled();
    });
  }
});

for (const feature of ['Array.prototype.toSorted', 'window.CompressionStream']) {
  test(`a browser with no ${feature} is told the minimum`, async ({ arcade }) => {
    await arcade.page.addInitScript(`delete ${feature}`);
    for (const hash of ['#/', DEFAULT_RUNS[0].hash]) {
      await arcade.open(hash);
      await expect(arcade.page.getByRole('main')).toHaveText(/iOS 16\.4, Chrome 111, Firefox 128/);
    }
  });
}

const RECOLOURINGS: Record<string, (arcade: Arcade, isOn: boolean) => Promise<unknown>> = {
  'forced colours': ({ page }, isOn) =>
    page.emulateMedia({ forcedColors: isOn ? 'active' : 'none' }),
  'automatic dark mode': async ({ page, cdp }, enabled) => {
    // It only ever comes with a dark system theme.
    await page.emulateMedia({ colorScheme: enabled ? 'dark' : 'light' });
    await cdp.send('Emulation.setAutoDarkModeOverride', { enabled });
  },
};

/** Runs in the page, on two PNGs in base 64. Blending in other layers may shift a colour a little. */
async function countChangedPixels(pictures: string[]) {
  const [before, after] = await Promise.all(
    pictures.map(async (picture) => {
      const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, image.width, image.height).data;
    }),
  );
  return before.filter((level, index) => Math.abs(level - after[index]) > 8).length;
}

for (const theme of ['Dark', 'Light']) {
  test(`no recolouring changes how play looks in the ${theme} theme`, async ({ arcade }) => {
    const { page } = arcade;
    // Forced colours are black on white for the dark theme, and the reverse for the light.
    const colorScheme = theme === 'Dark' ? 'light' : 'dark';
    await arcade.open('#/settings', { debug: false });
    await arcade.tap(page.getByRole('radio', { name: theme }));
    const look = async () => (await page.screenshot({ animations: 'disabled' })).toString('base64');
    for (const { hash } of DEFAULT_RUNS) {
      await page.emulateMedia({ colorScheme });
      await arcade.go(hash);
      await page.keyboard.press('Enter');
      await arcade.advance(1);
      const usual = await look();
      for (const [name, recolour] of Object.entries(RECOLOURINGS)) {
        await recolour(arcade, true);
        const changed = await page.evaluate(countChangedPixels, [usual, await look()]);
        expect(changed, `${hash} with ${name}`).toBe(0);
        await recolour(arcade, false);
      }
    }
  });
}

/**
 * Runs in the page. Like Chrome's translator, it takes each run of text nodes out, puts two nested
 * `<font>` elements in its place, and does so again a moment after any change.
 */
function translateToCapitals() {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes: Text[] = [];
    while (walker.nextNode()) nodes.push(walker.currentNode as Text);
    for (const node of nodes) {
      if (!node.wholeText.trim() || node.parentElement?.closest('font, textarea') !== null)
        continue;
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).textContent = node.wholeText.toUpperCase();
      node.before(font);
      while (font.nextSibling instanceof Text) font.nextSibling.remove();
    }
  }
  new MutationObserver(() => setTimeout(translate)).observe(document.body, {
    childList: true,
    subtree: true,
  });
  translate();
}

test('a translated page goes on showing what is true', async ({ arcade }) => {
  const { page } = arcade;
  await arcade.open('#/breakout');
  await page.evaluate(translateToCapitals);
  const play = page.getByRole('link', { name: /^play /i });
  await expect(play).toHaveText('PLAY CAMPAIGN');
  for (const mode of ['ENDLESS', 'CAMPAIGN']) {
    await arcade.tap(page.getByRole('radio', { name: mode }));
    await expect(play).toHaveText(`PLAY ${mode}`);
    await expect(page.getByRole('heading', { name: 'best scores' })).toHaveText(
      `BEST SCORES ${mode}`,
    );
  }

  await arcade.tap(play);
  await arcade.start();
  const { score } = await arcade.advanceUntil((run) => run.score > 0, { stepSeconds: 1 });
  await expect(page.locator('.hud-score font').first()).toBeVisible();
  await arcade.tap(/^pause$/i);
  await expect(arcade.button('RESUME')).toBeVisible();
  await expect(page.locator('.hud-score')).toHaveText(score.toLocaleString('en-GB'));
});

test('a name can be typed with an input method, whose Enter picks a word', async ({ arcade }) => {
  const { page, cdp } = arcade;
  await arcade.open('#/breakout/editor?level=mine');
  await arcade.tap(page.getByRole('application'));
  const field = page.getByRole('textbox', { name: 'Level name' });
  await expect(page.getByText('Level name')).toBeVisible();
  await expect(field).toHaveAttribute('autocorrect', 'off');
  await field.focus();
  await page.keyboard.type('My ');
  for (const text of ['k', 'か', 'かb', 'かべ']) {
    const end = text.length;
    await cdp.send('Input.imeSetComposition', { text, selectionStart: end, selectionEnd: end });
  }
  const enter = { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 } as const;
  await cdp.send('Input.dispatchKeyEvent', enter);
  await cdp.send('Input.insertText', { text: '壁' });
  await expect(field).toBeFocused();
  await expect(field).toHaveValue('My 壁');
  await page.keyboard.press('Enter');
  await expect(field).not.toBeFocused();
  await arcade.tap('Keep');
  await expect(page.getByRole('link', { name: 'Edit My 壁' })).toBeVisible();
});
