import type { Hud } from '../../contract/presentation';
import { t } from '../../i18n';
import { formatNumber } from '../../i18n/format';

const BANNER_MS = 1400;
const READING_MS_PER_LETTER = 40;
const CUE_MS = 3500;
const MOST_ANNOUNCEMENTS = 3;
const MOST_LIFE_DOTS = 5;

const SHOW = { opacity: [0, 1, 1, 0], offset: [0, 0.08, 0.8, 1] };
/** The style sheet says which words a cue passes over, since that depends on the screen. */
const GIVE_WAY = {
  opacity: ['1', 'var(--opacity-under-cue)', 'var(--opacity-under-cue)', '1'],
  offset: [0, 0.02, 0.96, 1],
};

/** Writes the words over the field straight into the page, and only those that changed. */
export class HudWriter {
  private readonly shown = new Map<string, string>();
  private score = NaN;
  private lives: number | undefined;
  private meter: number | undefined;

  constructor(private readonly root: HTMLElement) {}

  update(score: number, { status, bonus = '', lives, meter }: Hud): void {
    if (score !== this.score) this.write('.hud-score', formatNumber(score));
    this.write('.hud-status', status);
    this.write('.hud-bonus', bonus);
    if (lives !== this.lives) this.writeLives(lives ?? 0);
    if (meter !== this.meter) this.writeMeter(meter);
    this.score = score;
    this.meter = meter;
    this.lives = lives;
  }

  /** The next `update` writes them again, as it must in a new language. */
  forgetNumbers(): void {
    this.score = this.lives = NaN;
  }

  /** Beside the score: how the run stands against a friend or a target. Empty text hides it. */
  chase(text: string): void {
    this.write('.hud-chase', text);
  }

  banner(title: string, detail = ''): void {
    const duration = BANNER_MS + detail.length * READING_MS_PER_LETTER;
    this.write('.banner b', title);
    this.write('.banner span', detail);
    this.animate('.banner', SHOW, duration);
    this.announce(detail ? t('play.banner', { title, detail }) : title);
  }

  /** A line beside the score, where it covers no play. */
  cue(text: string): void {
    this.write('.hud-cue', text);
    this.animate('.hud-cue', SHOW, CUE_MS);
    this.animate('.hud-status, .hud-bonus, .hud-chase', GIVE_WAY, CUE_MS);
    this.announce(text);
  }

  count(left: number): void {
    this.write('.count', formatNumber(left));
  }

  announce(text: string): void {
    // Added, not replaced: the same words twice, or two things at once, are all heard.
    const log = this.root.querySelector('.announcer') as HTMLElement;
    log.append(`${text} `);
    if (log.childNodes.length > MOST_ANNOUNCEMENTS) log.firstChild?.remove();
  }

  private animate(selector: string, keyframes: PropertyIndexedKeyframes, durationMs: number): void {
    for (const element of this.root.querySelectorAll(selector)) {
      for (const animation of element.getAnimations()) animation.cancel();
      element.animate(keyframes, durationMs);
    }
  }

  private writeLives(lives: number): void {
    const element = this.root.querySelector<HTMLElement>('.hud-lives');
    if (!element) return;
    const isMany = lives > MOST_LIFE_DOTS;
    element.hidden = lives === 0;
    element.setAttribute('aria-label', t('play.lives', { count: lives }));
    element.style.setProperty('--dots', String(isMany ? 1 : lives));
    element.textContent = isMany ? formatNumber(lives) : '';
  }

  private writeMeter(share: number | undefined): void {
    const element = this.root.querySelector('.hud-meter') as HTMLElement;
    element.hidden = share === undefined;
    element.style.setProperty('--share', String(share ?? 0));
  }

  private write(selector: string, text: string): void {
    if (this.shown.get(selector) === text) return;
    this.shown.set(selector, text);
    for (const element of this.root.querySelectorAll(selector)) element.textContent = text;
  }
}
