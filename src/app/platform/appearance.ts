import { readPalette } from '../../engine/render/palette';
import type { Theme } from '../../engine/render/scenery/layers';
import { RESTYLE_EVENT } from '../../engine/render/restyle';
import { setting } from '../profile/settings';
import { store } from '../profile/store';

const prefersLight = matchMedia('(prefers-color-scheme: light)');
const prefersLessMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function currentTheme(): Theme {
  return document.documentElement.dataset.theme as Theme;
}

export function isMotionReduced(): boolean {
  return prefersLessMotion.matches || setting('reducedMotion');
}

/** Keeps the root's attributes, from which CSS and every canvas take their look, up to date. */
export function followAppearance(): void {
  const root = document.documentElement;
  let applied = '';

  function apply(): void {
    const systemTheme = prefersLight.matches ? 'light' : 'dark';
    const look = {
      theme: setting('theme') === 'system' ? systemTheme : setting('theme'),
      motion: isMotionReduced() ? 'reduced' : 'full',
      battery: setting('batterySaver') ? 'saver' : 'full',
    };
    if (JSON.stringify(look) === applied) return;
    applied = JSON.stringify(look);
    Object.assign(root.dataset, look);
    document.querySelector('[name=theme-color]')?.setAttribute('content', readPalette(root).ground);
    dispatchEvent(new Event(RESTYLE_EVENT));
  }

  apply();
  store.subscribe(apply);
  prefersLight.addEventListener('change', apply);
  prefersLessMotion.addEventListener('change', apply);
}
