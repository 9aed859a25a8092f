import './app/styles/index.css';
import { h, render } from 'preact';
import { App } from './app/app';
import { followAppearance } from './app/platform/appearance';
import { watchForInstall } from './app/platform/install';
import { driveMenusByGamepad } from './app/platform/menu-pad';
import { connectSpeaker } from './app/platform/sound';
import { exposeInspector, isDebugging } from './app/run/debug';
import { DeadEnd } from './app/screens/dead-end';
import { store } from './app/store';
import { TEXT } from './app/text';
import { GAME_LOADERS, loadGames } from './games/index';

/** Storage that hangs may hold the first screen back this long; what it knows is added later. */
const PATIENCE_MS = 1000;

const stored = Promise.race([
  store.load(),
  new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
]);
followAppearance();
connectSpeaker();
watchForInstall();
driveMenusByGamepad();
if (isDebugging) exposeInspector();

// Another tab may have played in the meantime.
addEventListener('focus', () => void store.load());
document.addEventListener('visibilitychange', () => document.hidden || void store.load());

async function start(): Promise<void> {
  // A link into play draws as soon as its own game is here.
  const [, id, mode] = location.hash.split('/');
  const linked = mode && Object.entries(GAME_LOADERS).find(([each]) => each === id);
  if (linked) {
    const [game] = await Promise.all([linked[1](), stored]);
    render(h(App, { games: [game] }), document.body);
  }
  // All the rest loads now and never on demand: a later deploy may remove its files.
  const [{ Menu, startServiceWorker }, games] = await Promise.all([
    import('./app/menu'),
    loadGames(),
    stored,
  ]);
  render(h(App, { games, Menu }), document.body);
  void startServiceWorker();
}

start().catch((error) => {
  console.error(error);
  if (!document.querySelector('main')) render(h(DeadEnd, TEXT.partial), document.body);
  // A first visit lost its network part-way. A run may go on; leaving it fetches the rest again.
  addEventListener('hashchange', () =>
    setTimeout(() => store.sync().then(() => location.reload())),
  );
});
