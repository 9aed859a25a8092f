import './app/styles/index.css';
import { h, render } from 'preact';
import { PARTIAL_LOAD_NOTICE } from 'virtual:catalogues';
import { App } from './app/app';
import { addViews } from './app/late-views';
import type * as Menus from './app/menus';
import { followHistory, visit } from './app/navigation/history';
import { parseRoute } from './app/navigation/routes';
import { followAppearance } from './app/platform/appearance';
import { coverDoubleTaps } from './app/platform/double-taps';
import { watchForInstall } from './app/platform/install';
import { followLanguage } from './app/platform/language';
import { optional } from './app/platform/optional';
import { survivePageTranslation } from './app/platform/page-translation';
import { clickOnEveryTap } from './app/platform/taps';
import { loadedGames } from './app/profile/games';
import { loadProfile } from './app/profile/loading';
import { store } from './app/profile/store';
import { DeadEnd } from './app/screens/dead-end';
import type { Game } from './contract/game';
import { LISTINGS, loadGame, loadGames } from './games';
import { t } from './i18n';

function connectToPlatform(): void {
  followHistory();
  followAppearance();
  clickOnEveryTap();
  coverDoubleTaps();
  survivePageTranslation();
  watchForInstall();
  // Another tab may have played in the meantime.
  addEventListener('focus', () => void store.catchUp());
  document.addEventListener('visibilitychange', () => document.hidden || void store.catchUp());
}

async function loadPlayer(): Promise<void> {
  const player = await import('./app/player');
  player.connectSpeaker();
  player.driveMenusByGamepad();
  if (player.isDebugging) player.exposeInspector();
  addViews({ PlayScreen: player.PlayScreen, Preview: player.Preview });
}

async function loadMenus(): Promise<typeof Menus> {
  const menus = await import('./app/menus');
  addViews({ Menu: menus.Menu, ReplayTools: menus.ReplayTools });
  return menus;
}

function setGames(games: Game[]): void {
  loadedGames.set(new Map(games.map((game) => [game.listing.id, game])));
}

/** Shows the first screen as soon as it has what it needs, and then loads the rest. */
async function start(language: Promise<void>): Promise<void> {
  const { firstRecords, allRecords } = loadProfile();
  connectToPlatform();

  const route = parseRoute(location.hash, LISTINGS);
  if (route.screen === 'play') {
    const [game] = await Promise.all([loadGame(route.listing), loadPlayer(), language, allRecords]);
    // A player with a history has a rank, which needs every game. Their files are cached by then.
    setGames(store.all('run').length > 0 ? await loadGames() : [game]);
  } else {
    await Promise.all([language, firstRecords]);
  }
  render(h(App, {}), document.body);

  // All the rest loads now and never on demand: a later deploy may remove its files.
  const [menus] = await Promise.all([
    loadMenus(),
    // Screens wait for their games, so holding these back makes them wait for a long history too.
    Promise.all([loadGames(), allRecords]).then(([games]) => setGames(games)),
    route.screen !== 'play' && loadPlayer(),
  ]);
  // Last, so that its downloads compete with nothing that the player is waiting for.
  void optional(menus.startServiceWorker);
}

/** A failed import is never tried again, but a game that did arrive can be played without the rest. */
async function reloadUnlessPlaying(): Promise<void> {
  await store.sync();
  if (!document.querySelector('main.play')) location.reload();
}

/** A first visit lost its network part-way. What is on show may go on; leaving it fetches the rest again. */
async function onPartialLoad(error: unknown, language: Promise<void>): Promise<void> {
  console.error(error);
  // The timer lets the new screen render first.
  visit.subscribe(() => setTimeout(reloadUnlessPlaying));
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
