import { Fingers } from '../support/fingers';
import { firstDrawMs, type Tab } from './measure';

/** Each game's richest world: the link that leads there, and what the HUD says on arrival. */
export const RICHEST = {
  breakout: { path: 'breakout/campaign?level=120&difficulty=relaxed', status: 'Level 120' },
  pong: { path: 'pong/match?court=portals&twist=bricks&party=on', status: 'Medium' },
  asteroids: { path: 'asteroids/arcade?difficulty=relaxed', status: 'Round 17' },
  evade: { path: 'evade/arcade?difficulty=relaxed', status: '1:45' },
};

/** Runs in the page: calls the frame loop as fast as it goes, until the HUD says a thing or the run ends. */
async function skipAhead(status: string) {
  const request = requestAnimationFrame;
  const says = () => document.querySelector('.hud-status').textContent.includes(status);
  let onFrame = await new Promise<FrameRequestCallback>((resolve) => {
    window.requestAnimationFrame = (callback) => (resolve(callback), 1);
  });
  let nowMs = performance.now();
  window.requestAnimationFrame = (callback) => ((onFrame = callback), 1);
  while (!says() && document.querySelector('[data-phase=playing]')) {
    for (let frame = 0; frame < 5; frame++) onFrame((nowMs += 90));
    await Promise.resolve();
  }
  const aheadMs = nowMs - performance.now();
  const onRealFrame = (realMs: number) => onFrame(realMs + aheadMs);
  window.requestAnimationFrame = (callback) => ((onFrame = callback), request(onRealFrame));
  requestAnimationFrame(onFrame);
}

/** Lets the bot play up to a place in a game, and taps to turn the sound on. */
export async function playUpTo(tab: Tab, url: string, { path, status }, seed: number) {
  await tab.page.goto('about:blank');
  await tab.page.goto(`${url}arcade/#/${path}&bot&seed=${seed}`);
  await firstDrawMs(tab);
  await tab.page.evaluate(skipAhead, status);
  if (await isPlaying(tab)) await new Fingers(tab.cdp).tap({ x: 100, y: 600 });
}

export const isPlaying = ({ page }: Tab) => page.locator('[data-phase=playing]').isVisible();
