import type { ComponentType, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import type { Game } from '../games/game';
import type { MenuProps } from './menu';
import { useHash } from './router';
import { parseRoute } from './routes';
import { DeadEnd } from './screens/dead-end';
import { PlayScreen } from './screens/play/play-screen';
import { TEXT } from './text';
import { Notices } from './ui/notices';

/** A link into play starts with its one game and no menus; the rest follows at once. */
interface Props {
  games: readonly Game[];
  Menu?: ComponentType<MenuProps>;
}

function Screen({ hash, games, Menu }: Props & { hash: string }): VNode | null {
  const [error] = useErrorBoundary(console.error);
  if (error) return <DeadEnd {...TEXT.crash} />;
  const route = parseRoute(hash, games);
  if (route.screen === 'play')
    return <PlayScreen game={route.game} mode={route.mode} query={route.query} />;
  return Menu ? <Menu route={route} games={games} /> : null;
}

export function App(props: Props): VNode {
  const hash = useHash();
  return (
    <>
      <Screen key={hash} hash={hash} {...props} />
      <Notices />
    </>
  );
}
