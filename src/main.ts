import './app/styles/index.css';
import { h, render } from 'preact';
import { App } from './app/app';
import { followAppearance } from './app/platform/appearance';
import { watchForInstall } from './app/platform/install';
import { driveMenusByGamepad } from './app/platform/menu-pad';
import { connectSpeaker } from './app/platform/sound';
import { startServiceWorker } from './app/platform/update';
import { exposeInspector, isDebugging } from './app/run/debug';
import { store } from './app/store';

/** Storage that hangs may hold the first screen back this long; what it knows is added later. */
const PATIENCE_MS = 1000;

const loading = store.load();
followAppearance();
connectSpeaker();
watchForInstall();
driveMenusByGamepad();
if (isDebugging) exposeInspector();

// Another tab may have played in the meantime.
addEventListener('focus', () => void store.load());
document.addEventListener('visibilitychange', () => document.hidden || void store.load());

await Promise.race([loading, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
render(h(App, null), document.body);
void startServiceWorker();
