// Every screen but play: all that a link into a game does not need for its first picture.
import type { VNode } from 'preact';
import type { Game } from '../games/game';
import type { Route } from './routes';
import { DeadEnd } from './screens/dead-end';
import { Editor } from './screens/editor/editor';
import { LevelList } from './screens/editor/level-list';
import { GamePage } from './screens/game-page';
import { GuidePage } from './screens/guide';
import { Home } from './screens/home';
import { ScoresPage } from './screens/scores';
import { SettingsPage } from './screens/settings-page';
import { TEXT } from './text';

// The worker is not needed for the first picture either, so it travels in the same file.
export { startServiceWorker } from './platform/update';

export interface MenuProps {
  route: Exclude<Route, { screen: 'play' }>;
  games: readonly Game[];
}

export function Menu({ route, games }: MenuProps): VNode {
  switch (route.screen) {
    case 'home':
      return <Home games={games} />;
    case 'scores':
      return <ScoresPage games={games} />;
    case 'settings':
      return <SettingsPage games={games} />;
    case 'game':
      return <GamePage game={route.game} />;
    case 'guide':
      return <GuidePage game={route.game} />;
    case 'editor': {
      const { workshop, levelId } = route;
      return levelId ? (
        <Editor workshop={workshop} levelId={levelId} />
      ) : (
        <LevelList workshop={workshop} />
      );
    }
    case 'missing':
      return <DeadEnd {...TEXT.missing} />;
  }
}
