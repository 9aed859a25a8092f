import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const SHELL = 'chromium-headless-shell';

export function findOnPath(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const canUseApt = () => process.getuid?.() === 0 && Boolean(findOnPath('apt-get'));

export function installWithApt(...packages: string[]) {
  const options = {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  } as const;
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-y', '-qq', ...packages], options);
}

/** The browser that CHROMIUM_PATH names or that is on PATH; with none, it installs one. */
function chromiumPath() {
  const found = process.env.CHROMIUM_PATH || findOnPath(...NAMES);
  if (found) return found;
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  if (canUseApt()) installWithApt('chromium', SHELL);
  else execFileSync('npx playwright install chromium', { stdio: 'inherit', shell: true });
  return findOnPath(...NAMES) ?? chromium.executablePath();
}

// Chromium loads its address bar's pop-ups as web pages in every window, which costs more than most tests.
const ADDRESS_BAR = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'PreloadTopChromeWebUI'];
// The switch replaces Playwright's own, so it repeats those of its features that matter here.
const PLAYWRIGHTS = [
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'OptimizationHints',
  'PaintHolding',
  'ThirdPartyStoragePartitioning',
];

export const LAUNCH_OPTIONS = {
  executablePath: chromiumPath(),
  args: [
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    `--disable-features=${[...ADDRESS_BAR, 'SpareRendererForSitePerProcess', ...PLAYWRIGHTS].join()}`,
  ],
};

/** The same engine with no windows around it, so a page opens far sooner. It cannot install apps. */
function shellPath() {
  if (process.env.CHROMIUM_PATH) return undefined;
  if (!findOnPath(SHELL) && findOnPath('chromium') && canUseApt()) installWithApt(SHELL);
  return findOnPath(SHELL);
}

export const QUICK_LAUNCH_OPTIONS = {
  ...LAUNCH_OPTIONS,
  executablePath: shellPath() ?? LAUNCH_OPTIONS.executablePath,
};
