import { expect, it } from 'vitest';
import { secondsToTicks } from '../../../src/engine/sim/time';
import { createBot, PRACTISED } from '../../../src/games/breakout/bot';
import { rules } from '../../../src/games/breakout/rules/index';
import { PERK } from '../../../src/games/breakout/rules/tuning';
import { createShowcase } from '../../../src/games/breakout/view/showcase';
import { runTick } from '../../../src/runtime/tick';
import { playRun } from './runs';
import { playLevel, SCREENS, start } from './support';

const screens = Object.values(SCREENS);

it.each(Array.from({ length: 12 }, (_, set) => set * 10 + 10))(
  'beats the boss of level %i with practised limits',
  (level) => {
    const state = start('campaign', level, 1, screens[(level / 10) % 4]);
    expect(playLevel(state, PRACTISED).isCleared).toBe(true);
  },
);

it('loses deep in overtime, even with the safest perks', () => {
  const state = start('endless', 60);
  for (const perk of ['broad', 'calm', 'net', 'medic', 'twin']) state.perks[perk] = PERK.maxTier;
  state.hasWon = true;
  playRun(state, PRACTISED);
  expect(state.isOver).toBe(true);
});

it.each([3, 2, 4 / 3])('breaks bricks on a %f:1 home card within four seconds', (ratio) => {
  const { state } = createShowcase({ width: 360, height: 360 / ratio });
  const bot = createBot(1);
  while (state.tick < secondsToTicks(4)) runTick(rules, state, bot.read(state), []);
  expect(state.counts.bricks).toBeGreaterThan(1);
  expect(state.lives).toBeGreaterThanOrEqual(3);
});
