import { Fingers } from '../support/fingers';
import { firstDrawMs, type Tab } from './measure';

/** Opens a run that the bot plays, with a tap to turn the sound on. */
export async function playWithBot(tab: Tab, url: string, path: string, seed: number) {
  await tab.page.goto(`${url}arcade/#/${path}${path.includes('?') ? '&' : '?'}bot&seed=${seed}`);
  await firstDrawMs(tab);
  await new Fingers(tab.cdp).tap({ x: 100, y: 600 });
}
