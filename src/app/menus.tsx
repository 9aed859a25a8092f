// Every screen but play: all that a link into a game does not need for its first picture.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Game } from '../contract/game';
import { t } from '../i18n';
import { Editor } from './editor/editor';
import { LevelList } from './editor/level-list';
import { asEditable } from './editor/own-levels';
import type { Route } from './navigation/routes';
import { store } from './profile/store';
import { DailyPage } from './screens/daily/daily-page';
import { DeadEnd } from './screens/dead-end';
import { GamePage } from './screens/game-page';
import { GuidePage } from './screens/guide';
import { Home } from './screens/home';
import { RankPage } from './screens/rank-page';
import { ScoresPage } from './screens/scores';
import { SettingsPage } from './screens/settings-page';
import { useSubscription } from './ui/observable';

// The worker and replays are not needed for the first picture either, so they travel in this file.
export { ReplayTools } from './screens/play/replay-tools';
export { startServiceWorker } from './platform/update';

export interface MenuProps {
  route: Exclude<Route, { screen: 'play' }>;
  /** Those whose code has arrived, by id. */
  games: ReadonlyMap<string, Game>;
}

/** Before Safari 26.5 only a reload brings back a dropped IndexedDB (WebKit PR 60094). */
function useReloadForStorage(isAllowed: boolean): void {
  const isNeeded = useSubscription(store.subscribe, () => store.needsReload);
  useLayoutEffect(() => {
    if (!isNeeded || !isAllowed) return;
    store.noteReload();
    location.reload();
  }, [isNeeded, isAllowed]);
}

export function Menu({ route, games }: MenuProps): VNode | null {
  // Not where a reload would cost an undo history or a backup in progress.
  useReloadForStorage(route.screen !== 'editor' && route.screen !== 'settings');
  const game = 'listing' in route ? games.get(route.listing.id) : undefined;
  switch (route.screen) {
    case 'home':
      return <Home games={games} />;
    case 'scores':
      return games.size > 0 ? <ScoresPage games={games} /> : null;
    case 'daily':
      return games.size > 0 ? <DailyPage games={games} linkedDay={route.day} /> : null;
    case 'rank':
      return games.size > 0 ? <RankPage games={games} /> : null;
    case 'settings':
      return <SettingsPage />;
    case 'game':
      return game ? <GamePage game={game} /> : null;
    case 'guide':
      return game ? <GuidePage game={game} /> : null;
    case 'editor': {
      const editable = game && asEditable(game);
      if (!editable) return null;
      const { levelId } = route;
      return levelId ? (
        <Editor editable={editable} levelId={levelId} />
      ) : (
        <LevelList editable={editable} />
      );
    }
    case 'missing':
      return <DeadEnd title={t('missing.title')} detail={t('missing.detail')} />;
  }
}
