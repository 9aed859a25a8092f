import { Arcade } from '../support/arcade';
import { FRESH_SEED, inNewTab, metrics, report, test } from './measure';

const PATHS = ['breakout/endless', 'pong/ladder', 'asteroids/arcade', 'evade/arcade'];
const CHANGES = 100;
/** A hundred of these make thirty minutes. Frames are stepped, so they pass faster. */
const SECONDS_EACH = 18;

test('memory', async ({ browser, site }) => {
  const rows = await inNewTab(browser, async (tab) => {
    const arcade = await Arcade.on(tab.page, `${site.url}arcade/`);
    const readings = {};
    await arcade.open('#/scores');
    for (let change = 1; change <= CHANGES; change++) {
      await arcade.go(`#/${PATHS[change % PATHS.length]}?bot&seed=${FRESH_SEED + change}`);
      await arcade.fingers.tap({ x: 100, y: 600 });
      for (let second = 0; second < SECONDS_EACH; second += 2) await arcade.advance(2);
      if (change !== 10 && change % 25 !== 0) continue;
      // Sounds that are still playing are not yet garbage.
      await tab.page.waitForTimeout(2000);
      await arcade.go('#/scores');
      for (let pass = 0; pass < 3; pass++) await tab.cdp.send('HeapProfiler.collectGarbage');
      const { JSHeapUsedSize, JSEventListeners, Nodes, AudioHandlers } = await metrics(tab);
      readings[`after ${change} games`] = {
        heapMB: JSHeapUsedSize / 1e6,
        listeners: JSEventListeners,
        domNodes: Nodes,
        audioNodes: AudioHandlers,
      };
    }
    return readings;
  });
  report('Memory over 30 minutes of play and 100 changes of game', rows);
});
