import './app/styles/index.css';
import { h, render } from 'preact';
import { PARTIAL_LOAD_NOTICE } from 'virtual:catalogues';
import { App, type AppProps } from './app/app';
import { followHistory, visit } from './app/navigation/history';
import { parseRoute } from './app/navigation/routes';
import { followAppearance } from './app/platform/appearance';
import { driveMenusByGamepad } from './app/platform/gamepad-menus';
import { watchForInstall } from './app/platform/install';
import { followLanguage } from './app/platform/language';
import { optional } from './app/platform/optional';
import { survivePageTranslation } from './app/platform/page-translation';
import { connectSpeaker } from './app/platform/sound';
import { clickOnEveryTap } from './app/platform/taps';
import { exposeInspector, isDebugging } from './app/play/debug';
import { loadedGames } from './app/profile/games';
import { store } from './app/profile/store';
import { DeadEnd } from './app/screens/dead-end';
import { replayTools } from './app/screens/play/replay-slot';
import type { Game } from './contract/game';
import { LISTINGS, loadGame, loadGames } from './games';
import { t } from './i18n';

/** The first screen waits this long for storage. Records that arrive later are shown then. */
const STORAGE_TIMEOUT_MS = 1000;

function connectToPlatform(): void {
  followHistory();
  followAppearance();
  connectSpeaker();
  clickOnEveryTap();
  survivePageTranslation();
  watchForInstall();
  driveMenusByGamepad();
  if (isDebugging) exposeInspector();
  // Another tab may have played in the meantime.
  addEventListener('focus', () => void store.catchUp());
  document.addEventListener('visibilitychange', () => document.hidden || void store.catchUp());
}

function show(games: Game[], Menu?: AppProps['Menu']): void {
  const byId = new Map(games.map((game) => [game.listing.id, game]));
  loadedGames.set(byId);
  render(h(App, { games: byId, Menu }), document.body);
}

async function start(language: Promise<void>): Promise<void> {
  const timeout = new Promise((resolve) => setTimeout(resolve, STORAGE_TIMEOUT_MS));
  const ready = Promise.all([language, Promise.race([store.load(), timeout])]);
  connectToPlatform();

  // A link into play waits only for its own game, and any other screen only for the menus.
  const route = parseRoute(location.hash, LISTINGS);
  if (route.screen === 'play') {
    const [game] = await Promise.all([loadGame(route.listing), ready]);
    // A player with a history has a rank, which needs every game. Their files are cached by then.
    show(store.all('run').length > 0 ? await loadGames() : [game]);
  } else {
    const [{ Menu }] = await Promise.all([import('./app/menus'), ready]);
    show([], Menu);
  }
  // All the rest loads now and never on demand: a later deploy may remove its files.
  const [{ Menu, ReplayTools, startServiceWorker }, games] = await Promise.all([
    import('./app/menus'),
    loadGames(),
  ]);
  show(games, Menu);
  replayTools.set({ View: ReplayTools });
  void optional(startServiceWorker);
}

/** A first visit lost its network part-way. What is on show may go on; leaving it fetches the rest again. */
async function onPartialLoad(error: unknown, language: Promise<void>): Promise<void> {
  console.error(error);
  visit.subscribe(() => setTimeout(() => store.sync().then(() => location.reload())));
  if (document.querySelector('main')) return;
  const notice = await language.then(
    () => h(DeadEnd, { title: t('partial.title'), detail: t('partial.detail') }),
    () => h('main', { class: 'bare-notice' }, PARTIAL_LOAD_NOTICE),
  );
  render(notice, document.body);
}

// The page's first script has already told a browser that is too old; see build/page-head.ts.
if (!document.documentElement.hasAttribute('data-unsupported')) {
  const language = followLanguage();
  start(language).catch((error) => onPartialLoad(error, language));
}
