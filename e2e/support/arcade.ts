import { expect, type CDPSession, type Locator, type Page } from '@playwright/test';
import { putRecords, suspendedAt } from './database';
import { Fingers, type Point } from './fingers';
import { installSteppedFrames } from './frames';
import { settle } from './settle';
import { fixDate, installSteppedTimers } from './timers';

export interface Inspection {
  game: string;
  mode: string;
  phase: 'ready' | 'playing' | 'paused' | 'over';
  tick: number;
  score: number;
  field: Point & { width: number; height: number };
  /** How far the world has scrolled, in CSS pixels. It stays 0 on a field that does not. */
  scroll: Point;
  players: Point[];
  state: ReturnType<typeof JSON.parse>;
}

type Target = string | RegExp | Locator;

const COUNT_IN_SECONDS = 1.6;
const LONGEST_RUN_SECONDS = 1800;
/** Few frames make a long run cheap. Much fewer, and the app would take each for a stall. */
export const SPARSE_HERTZ = 12;

/** Drives the built app through its public surface. Game time passes only in `advance`. */
export class Arcade {
  readonly fingers: Fingers;

  private constructor(
    readonly page: Page,
    readonly cdp: CDPSession,
    readonly url: string,
  ) {
    this.fingers = new Fingers(cdp);
  }

  static async on(page: Page, url: string, { realTime = false } = {}) {
    if (!realTime) {
      await page.addInitScript(installSteppedFrames);
      await page.addInitScript(installSteppedTimers);
    }
    return new Arcade(page, await page.context().newCDPSession(page), url);
  }

  /** Loads the app afresh at an address such as `#/pong/versus?seed=7`. */
  async open(hash = '#/', { debug = true } = {}) {
    // A change of hash alone would not load it again.
    if (this.page.url() !== 'about:blank') await this.page.goto('about:blank');
    await this.page.goto(`${this.url}${debug ? 'index.html?debug' : ''}${hash}`);
    await this.page.locator('main').waitFor();
    // Home shows before the games and the player, which brings the inspector and the gamepads.
    await this.page.locator('.home .preview:empty').first().waitFor({ state: 'detached' });
  }

  /** Leaves the app, and adds records to its storage. */
  async store(records: object[]) {
    // Any page of the site reaches its storage. This one asks for no icon.
    const blank = { contentType: 'text/html', body: '<link rel="icon" href="data:,">' };
    await this.page.route('**/blank', (route) => route.fulfill(blank), { times: 1 });
    await this.page.goto(`${this.url}blank`);
    await putRecords(this.page, records);
  }

  /** Loads the app on a profile that already holds these records. */
  async openWith(records: object[], hash = '#/') {
    await this.store(records);
    await this.open(hash);
  }

  /** Moves within the app, without loading it again. */
  async go(hash: string) {
    await this.page.evaluate(async (next) => {
      if (location.hash === next) return;
      location.hash = next;
      await new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
    }, hash);
    await this.page.locator('main').waitFor();
  }

  /** The canvas that play is drawn on. */
  get canvas() {
    return this.page.getByRole('img', { name: / field$/ });
  }

  async inspect(): Promise<Inspection> {
    // As text, since Playwright is slow to copy a large object.
    return JSON.parse(await this.page.evaluate(() => JSON.stringify(window.arcade.inspect())));
  }

  phase(): Promise<Inspection['phase'] | undefined> {
    return this.page.evaluate(() => window.arcade.inspect()?.phase);
  }

  /** Runs that many seconds of frames, and returns how many of them the app asked for. */
  advance(seconds: number, hertz = 60): Promise<number> {
    const frames = Math.max(1, Math.round(seconds * hertz));
    return this.page.evaluate(([count, rate]) => window.stepFrames(count, rate), [frames, hertz]);
  }

  /** Not `page.clock`, whose timers stand still beside stepped frames. */
  async setDate(date: string | number) {
    const nowMs = new Date(date).getTime();
    await this.page.addInitScript(fixDate, nowMs);
    await this.page.evaluate(fixDate, nowMs);
  }

  /** From now on, timers run only in `stepTimers`. */
  holdTimers() {
    return this.page.evaluate(() => window.holdTimers());
  }

  stepTimers(seconds: number) {
    return this.page.evaluate((ms) => window.stepTimers(ms), seconds * 1000);
  }

  /** Skips a new sheet's entrance, and the moment for which it ignores taps. */
  settle() {
    return this.page.evaluate(settle);
  }

  /** Takes the first choice, if a sheet between rounds is waiting for one. */
  async takeOffer() {
    const offer = this.page.locator('.offer-sheet button').first();
    if ((await offer.count()) === 0) return;
    await this.tap(offer);
    if ((await this.phase()) !== 'playing') await this.advance(COUNT_IN_SECONDS);
  }

  async advanceUntil(
    isDone: (run: Inspection) => boolean,
    { stepSeconds = 5, mostSeconds = LONGEST_RUN_SECONDS, hertz = SPARSE_HERTZ } = {},
  ) {
    for (let seconds = 0; seconds <= mostSeconds; seconds += stepSeconds) {
      const run = await this.inspect();
      if (isDone(run)) return run;
      await this.takeOffer();
      await this.advance(stepSeconds, hertz);
    }
    throw new Error(`Still waiting after ${mostSeconds} s of play`);
  }

  /** A point of the field, by shares of its width and height on the screen, once it can be touched. */
  async at(shareX: number, shareY: number): Promise<Point> {
    while ((await this.page.locator('.tap-cover').count()) > 0) await this.settle();
    const { field } = await this.inspect();
    return { x: field.x + field.width * shareX, y: field.y + field.height * shareY };
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true }).last();
  }

  /** The centre of a control, or of the button with that name, once it can be pressed. */
  async centreOf(target: Target): Promise<Point> {
    const isName = typeof target === 'string' || target instanceof RegExp;
    const control = isName ? this.button(target) : target;
    const centre = await control.evaluate(settle);
    if (centre) return centre;
    // Playwright scrolls to it, waits for it, or says what is in the way, at several times the cost.
    await this.settle();
    await control.click({ trial: true });
    const { x, y, width, height } = (await control.boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Taps with a spare finger, whatever other fingers are doing. */
  async tap(target: Target) {
    await this.fingers.tap(await this.centreOf(target));
  }

  /** Starts a one-player run with a tap low on the field. */
  async start() {
    await this.fingers.tap(await this.at(0.3, 0.85));
    expect(await this.phase()).toBe('playing');
  }

  async resume() {
    await this.tap('Resume');
    await this.advance(COUNT_IN_SECONDS);
    expect(await this.phase()).toBe('playing');
  }

  /** Plays a one-player run with two restless thumbs, for so long or until it is over. */
  async playByTouch(seconds = LONGEST_RUN_SECONDS) {
    const hertz = seconds === LONGEST_RUN_SECONDS ? SPARSE_HERTZ : 60;
    const [left, right] = [await this.at(0.25, 0.85), await this.at(0.75, 0.85)];
    await this.fingers.down(1, left);
    await this.fingers.down(2, right);
    for (let played = 0; played < seconds && (await this.phase()) === 'playing'; played += 4) {
      const [x, y] = [Math.cos(played) * 40, Math.sin(played) * 40];
      await this.fingers.moveTogether({
        1: { x: left.x + x, y: left.y + y },
        2: { x: right.x + y, y: right.y + x },
      });
      await this.advance(Math.min(4, seconds - played), hertz);
      await this.takeOffer();
    }
    await this.fingers.up(1);
    await this.fingers.up(2);
    return this.inspect();
  }

  /** Plays by touch just until the score has passed some figure, however the game is tuned. */
  async playPast(score = 0) {
    for (;;) {
      const run = await this.playByTouch(2);
      expect(run.phase, `still short of ${score}`).toBe('playing');
      if (run.score > score) return run;
    }
  }

  /** Pauses, and returns the run's record once it is stored. */
  async suspend() {
    await this.tap('Pause');
    return suspendedAt(this.page, (await this.inspect()).state.playedTicks);
  }

  async expectPhase(phase: Inspection['phase']) {
    await expect.poll(() => this.phase()).toBe(phase);
  }

  async playAgain() {
    await this.tap('Play again');
    await this.expectPhase('ready');
  }

  /** Presses Share, and returns the text that the phone's share sheet is given. */
  async share(): Promise<string> {
    await this.page.evaluate(() => {
      navigator.share = async (data) => void (window.shared = data);
    });
    await this.tap('Share');
    const shared = await this.page.evaluate(() => window.shared);
    expect(Object.keys(shared)).toEqual(['text']);
    return shared.text;
  }

  /** Quits through the pause sheet, which records the score. */
  async endRun() {
    if ((await this.phase()) !== 'paused') await this.tap('Pause');
    await this.tap('End run');
    await this.page.getByRole('dialog', { name: 'End this run?' }).waitFor();
    await this.tap('End run');
    await this.button('Play again').waitFor();
    await this.settle();
    return this.inspect();
  }

  /** Playwright's pages are never really hidden. */
  async setHidden(isHidden: boolean) {
    await this.page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      Object.defineProperty(document, 'visibilityState', {
        value: hidden ? 'hidden' : 'visible',
        configurable: true,
      });
      document.dispatchEvent(new Event('visibilitychange'));
    }, isHidden);
  }

  async rotate() {
    const { width, height } = this.page.viewportSize()!;
    await this.page.setViewportSize({ width: height, height: width });
    await this.page.waitForFunction((expected) => innerWidth === expected, height, { polling: 10 });
    await this.advance(0);
    await this.advance(0);
  }
}
