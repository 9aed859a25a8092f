import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { LISTINGS } from '../games';
import { t } from '../i18n';
import { lateViews } from './late-views';
import { visit } from './navigation/history';
import { parseRoute, type Route } from './navigation/routes';
import { shownLocale } from './platform/language';
import { loadedGames } from './profile/games';
import { store } from './profile/store';
import { DeadEnd } from './screens/dead-end';
import { Home } from './screens/home';
import { Notices } from './screens/notices';
import { useSubscription } from './ui/observable';

/** Where a reload would cost a run, an undo history or a backup in progress. */
const NEVER_RELOADED: readonly Route['screen'][] = ['play', 'editor', 'settings'];

/** Before Safari 26.5 only a reload brings back a dropped IndexedDB (WebKit PR 60094). */
function useReloadForStorage({ screen }: Route): void {
  const isNeeded = useSubscription(store.subscribe, () => store.needsReload);
  useLayoutEffect(() => {
    if (!isNeeded || NEVER_RELOADED.includes(screen)) return;
    store.noteReload();
    location.reload();
  }, [isNeeded, screen]);
}

/** A screen is blank until its code has arrived. Home needs none but its own. */
function Screen({ hash }: { hash: string }): VNode | null {
  const [error] = useErrorBoundary(console.error);
  const { Menu, PlayScreen } = lateViews.use();
  const games = loadedGames.use();
  const route = parseRoute(hash, LISTINGS);
  useReloadForStorage(route);
  if (error) return <DeadEnd title={t('crash.title')} detail={t('crash.detail')} />;
  if (route.screen === 'home') return <Home games={games} />;
  if (route.screen !== 'play') return Menu ? <Menu route={route} games={games} /> : null;
  const game = games.get(route.listing.id);
  if (!game || !PlayScreen) return null;
  return <PlayScreen game={game} mode={route.mode} query={route.query} />;
}

export function App(): VNode {
  const { hash, number } = visit.use();
  // Every screen renders again in a new language, and keeps its state.
  shownLocale.use();
  return (
    <>
      <Screen key={number} hash={hash} />
      <Notices />
    </>
  );
}
