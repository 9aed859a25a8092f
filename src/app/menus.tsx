// Every screen but home and play, neither of which waits for this file.
import type { VNode } from 'preact';
import type { Game } from '../contract/game';
import { t } from '../i18n';
import { Editor } from './editor/editor';
import { LevelList } from './editor/level-list';
import { asEditable } from './editor/own-levels';
import type { Route } from './navigation/routes';
import { DailyPage } from './screens/daily/daily-page';
import { DeadEnd } from './screens/dead-end';
import { GamePage } from './screens/game-page';
import { GuidePage } from './screens/guide';
import { RankPage } from './screens/rank-page';
import { ScoresPage } from './screens/scores';
import { SettingsPage } from './screens/settings-page';

// These travel in this file too, since no first screen needs them.
export { startServiceWorker } from './platform/service-worker';
export { ReplayTools } from './screens/play/replay-tools';

interface MenuProps {
  route: Exclude<Route, { screen: 'home' | 'play' }>;
  /** Those whose code has arrived, by id. */
  games: ReadonlyMap<string, Game>;
}

export function Menu({ route, games }: MenuProps): VNode | null {
  const game = 'listing' in route ? games.get(route.listing.id) : undefined;
  switch (route.screen) {
    case 'scores':
      return games.size > 0 ? <ScoresPage games={games} /> : null;
    case 'daily':
      return games.size > 0 ? <DailyPage games={games} linkedDay={route.day} /> : null;
    case 'rank':
      return games.size > 0 ? <RankPage games={games} /> : null;
    case 'settings':
      return <SettingsPage />;
    case 'game':
      return game ? <GamePage game={game} modeId={route.modeId} /> : null;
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
