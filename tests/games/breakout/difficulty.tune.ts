// The figures in docs/breakout.md: `npm run tune -- breakout`.
import { expect, it } from 'vitest';
import { TICK_SECONDS } from '../../../src/engine/sim/time';
import { PRACTISED } from '../../../src/games/breakout/bot';
import { SETS } from '../../../src/games/breakout/content/campaign';
import { mean, median, playLevel, SCREENS, start } from './support';

const SEEDS_PER_LEVEL = 25;
const FIRST_SEED = 1000;

type Played = ReturnType<typeof playLevel>[];

function figures(levels: Played) {
  const round = (value: number) => Number(value.toFixed(2));
  return {
    uncleared: levels.filter((level) => !level.isCleared).length,
    seconds: Math.round(median(levels.map((level) => level.ticks * TICK_SECONDS))),
    lastThree: round(median(levels.map((level) => level.lastThreeTicks / level.ticks))),
    losses: round(mean(levels.map((level) => level.losses))),
    threeStars: round(mean(levels.map((level) => Number(level.stars === 3)))),
  };
}

it.each(Object.entries(SCREENS))('is cleared in good time on a %s', (name, screen) => {
  const sets = SETS.map((_set, set) =>
    Array.from({ length: 10 * SEEDS_PER_LEVEL }, (_, index) =>
      playLevel(
        start('campaign', set * 10 + 1 + (index % 10), FIRST_SEED + index, screen),
        PRACTISED,
      ),
    ),
  );
  const generated = Array.from({ length: 200 }, (_, index) =>
    playLevel(start('endless', 1 + (index % 10), FIRST_SEED + index, screen), PRACTISED),
  );
  const table = {
    ...Object.fromEntries(sets.map((levels, set) => [`set ${set + 1}`, figures(levels)])),
    campaign: figures(sets.flat()),
    generated: figures(generated),
  };
  console.log(name);
  console.table(table);

  for (const row of Object.values(table)) {
    expect(row.uncleared).toBe(0);
    expect(row.seconds).toBeGreaterThanOrEqual(30);
    expect(row.seconds).toBeLessThanOrEqual(120);
    expect(row.lastThree).toBeLessThan(0.2);
  }
  const losses = sets.map((levels) => figures(levels).losses);
  for (let set = 1; set < SETS.length; set++) expect(losses[set]).toBeGreaterThan(losses[set - 1]!);
});
