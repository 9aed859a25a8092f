import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { useHash } from './router';
import { parseRoute } from './routes';
import { DeadEnd } from './screens/dead-end';
import { Editor } from './screens/editor/editor';
import { LevelList } from './screens/editor/level-list';
import { GamePage } from './screens/game-page';
import { GuidePage } from './screens/guide';
import { Home } from './screens/home';
import { PlayScreen } from './screens/play/play-screen';
import { ScoresPage } from './screens/scores';
import { SettingsPage } from './screens/settings-page';
import { TEXT } from './text';
import { Notices } from './ui/notices';

function Screen({ hash }: { hash: string }): VNode {
  const [error] = useErrorBoundary(console.error);
  if (error) return <DeadEnd {...TEXT.crash} />;
  const route = parseRoute(hash);
  switch (route.screen) {
    case 'home':
      return <Home />;
    case 'scores':
      return <ScoresPage />;
    case 'settings':
      return <SettingsPage />;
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
    case 'play':
      return <PlayScreen game={route.game} mode={route.mode} query={route.query} />;
    case 'missing':
      return <DeadEnd {...TEXT.missing} />;
  }
}

export function App(): VNode {
  const hash = useHash();
  return (
    <>
      <Screen key={hash} hash={hash} />
      <Notices />
    </>
  );
}
