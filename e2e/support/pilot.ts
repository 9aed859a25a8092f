// Evade's bot at the keyboard: unlike a `?bot` run, what it earns is the player's own.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import type { Arcade, Inspection } from './arcade';

let bundle: Promise<string> | undefined;

async function bundleBot() {
  const entry = fileURLToPath(new URL('../../src/games/evade/bot.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'evadeBot', formats: ['iife'] } },
  });
  return `${output[0].code}; window.evadeBot = evadeBot;`;
}

/** Runs in the page. It holds the arrow keys on each frame, until the run pauses or ends. */
function takeControls(seed: number) {
  const bot = window.evadeBot.createBot(seed);
  function hold(code: string, isDown: boolean) {
    const type = isDown ? 'keydown' : 'keyup';
    document.body.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true }));
  }
  function steer(frame: number) {
    const run = window.arcade.inspect();
    if (run?.phase !== 'playing') return;
    // The bot decides on certain ticks, which a frame might skip.
    const { turn } = bot.read({ ...run.state, tick: frame * 2 });
    hold('ArrowLeft', turn < -0.3);
    hold('ArrowRight', turn > 0.3);
    requestAnimationFrame(() => steer(frame + 1));
  }
  steer(0);
}

/** Flies a run of Evade that is in play, until something is true of it. */
export async function flyUntil(arcade: Arcade, isDone: (run: Inspection) => boolean) {
  await arcade.page.evaluate(await (bundle ??= bundleBot()));
  await arcade.page.evaluate(takeControls, 1);
  const run = await arcade.advanceUntil((now) => isDone(now) || now.phase === 'over', {
    stepSeconds: 3,
    hertz: 60,
  });
  if (!isDone(run)) throw new Error(`Shot down too soon, with ${run.score} points`);
  return run;
}
