import { expect } from '@playwright/test';
import type { Inspection } from '../support/arcade';
import type { Driver } from './drivers';

const RECORD_ERRORS = `void (
  window.errors = [],
  addEventListener('error', ({ message }) => errors.push(message)),
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason))),
  console.error = (error) => errors.push(String(error))
)`;

const buttonNamed = (name: string) =>
  `[...document.querySelectorAll('button')]
    .findLast((each) => (each.ariaLabel ?? each.textContent).trim() === ${JSON.stringify(name)})`;

/** Uses the app in real time, through any driver. Expressions are source text, as WebDriver takes them. */
export class Visitor {
  readonly shots: Buffer[] = [];

  constructor(readonly driver: Driver) {}

  async load(url: string) {
    await this.driver.goto(url);
    await this.driver.evaluate(RECORD_ERRORS);
  }

  go(hash: string) {
    return this.driver.evaluate(`location.hash = ${JSON.stringify(hash)}`);
  }

  inspect(): Promise<Inspection> {
    return this.driver.evaluate('window.arcade.inspect()');
  }

  until(expression: string, timeout = 30_000) {
    const isTrue = () => this.driver.evaluate(`Boolean(${expression})`);
    return expect.poll(isTrue, { message: expression, timeout }).toBe(true);
  }

  shows(text: string) {
    return this.until(`document.body.textContent.includes(${JSON.stringify(text)})`);
  }

  hasButton(name: string): Promise<boolean> {
    return this.driver.evaluate(`Boolean(${buttonNamed(name)})`);
  }

  press(name: string) {
    return this.tap(buttonNamed(name));
  }

  /** Taps the element that an expression gives, once its sheet has arrived and takes taps. */
  async tap(element: string) {
    await this.until(`${element} && !${element}.closest('[data-guarded]')`);
    await this.untilStill();
    await this.driver.evaluate(`${element}.scrollIntoView({ block: 'nearest' })`);
    const { x, y } = await this.driver.evaluate(`${element}.getBoundingClientRect().toJSON()`);
    await this.driver.tap({ x: x + 20, y: y + 20 });
  }

  async shoot() {
    await this.untilStill();
    this.shots.push(await this.driver.screenshot());
  }

  /** The open sheets hold little, so none may fill the screen. */
  async expectShortSheets() {
    const shares = await this.driver.evaluate(
      `[...document.querySelectorAll('dialog, .offer-sheet')].map((each) => each.offsetHeight / innerHeight)`,
    );
    expect(Math.max(...shares)).toBeGreaterThan(0.1);
    expect(Math.max(...shares)).toBeLessThan(0.7);
  }

  async expectNoErrors() {
    expect(await this.driver.evaluate('window.errors')).toEqual([]);
  }

  private untilStill() {
    return this.until(`document.getAnimations().every(({ playState, effect }) =>
      playState !== 'running' || !effect.target.closest('.sheet, .offer-sheet, .page'))`);
  }
}
