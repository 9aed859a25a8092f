import type { ComponentType, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { LISTINGS } from '../games';
import { t } from '../i18n';
import type { MenuProps } from './menus';
import { visit } from './navigation/history';
import { parseRoute } from './navigation/routes';
import { shownLocale } from './platform/language';
import { DeadEnd } from './screens/dead-end';
import { Notices } from './screens/notices';
import { PlayScreen } from './screens/play/play-screen';

/** The first screen draws with only the code that it needs; the rest is passed in as it arrives. */
export interface AppProps extends Pick<MenuProps, 'games'> {
  Menu?: ComponentType<MenuProps>;
}

function Screen({ hash, games, Menu }: AppProps & { hash: string }): VNode | null {
  const [error] = useErrorBoundary(console.error);
  if (error) return <DeadEnd title={t('crash.title')} detail={t('crash.detail')} />;
  const route = parseRoute(hash, LISTINGS);
  if (route.screen !== 'play') return Menu ? <Menu route={route} games={games} /> : null;
  const game = games.get(route.listing.id);
  return game ? <PlayScreen game={game} mode={route.mode} query={route.query} /> : null;
}

export function App(props: AppProps): VNode {
  const { hash, number } = visit.use();
  // Every screen renders again in a new language, and keeps its state.
  shownLocale.use();
  return (
    <>
      <Screen key={number} hash={hash} {...props} />
      <Notices />
    </>
  );
}
