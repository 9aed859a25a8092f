import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { career } from '../../../src/games/breakout/career';
import { BRICKS } from '../../../src/games/breakout/content/bricks';
import { CAMPAIGN, SETS } from '../../../src/games/breakout/content/campaign';
import { levelDifficulty } from '../../../src/games/breakout/rules/difficulty';
import { findFlaw } from '../../../src/games/breakout/rules/flaws';
import { generateLevel } from '../../../src/games/breakout/rules/generator';
import { layoutOf } from '../../../src/games/breakout/rules/grid';
import { CELL_COUNT, COLUMNS } from '../../../src/games/breakout/rules/state';
import { newIdeaOf } from '../../../src/games/breakout/view/announcements';
import { mean, start } from './support';

describe('the campaign', () => {
  it.each(SETS)('has ten levels in $id', (set) => {
    expect(set.levels).toHaveLength(10);
  });

  it('repeats no id and no grid', () => {
    expect(new Set(SETS.map(({ id }) => id)).size).toBe(SETS.length);
    expect(new Set(CAMPAIGN.map(({ id }) => id)).size).toBe(CAMPAIGN.length);
    expect(new Set(CAMPAIGN.map(({ grid }) => layoutOf(grid).cells)).size).toBe(CAMPAIGN.length);
  });

  it('lists each level in the career, with its name and the stat of its number', () => {
    const { sets } = career.campaign!;
    const levels = sets.flatMap((set) => set.levels);
    expect(levels.map(({ starsStat }) => starsStat)).toEqual(
      Array.from({ length: 120 }, (_, index) => `stars${index + 1}`),
    );
    expect([0, 13, 59].map((index) => levels[index].name())).toEqual([
      'Sunrise',
      'Snail',
      'Mothership',
    ]);
    expect(sets[4].name()).toBe('Lock and Key');
  });

  it('never gets easier from one level to the next', () => {
    const difficulties = CAMPAIGN.map(({ number }) => levelDifficulty(start('campaign', number)));
    expect(difficulties).toEqual(difficulties.toSorted((a, b) => a - b));
    expect(difficulties[119]).toBeGreaterThan(difficulties[0] + 0.5);
  });

  it('has only whole rows of known cells, and no level that cannot be cleared', () => {
    for (const { grid } of CAMPAIGN) {
      for (const row of grid.trim().split(/\s+/))
        expect(row, grid).toMatch(/^[.roygbvpROYGBVP*?#k=smwq+@%X]{11}[<>!]?$/);
      expect(layoutOf(grid).cells, grid).toHaveLength(CELL_COUNT);
      expect(findFlaw(layoutOf(grid)), grid).toBeUndefined();
    }
  });

  it.each(
    [/\?/, /[ROYGBVP]/, /\*/, /#/, /=/, /s/, /[<>]/, /!/, /w/, /\+/, /@/, /%/].map((idea, set) => ({
      idea,
      set,
    })),
  )('uses $idea all through set $set', ({ idea, set }) => {
    for (const { grid } of SETS[set].levels.slice(0, 9)) expect(grid).toMatch(idea);
  });

  it('shows something new at least every three levels, up to level 34', () => {
    const fresh = CAMPAIGN.filter((level) => newIdeaOf(level) || level.indexInSet === 9);
    expect(fresh.map(({ number }) => number).slice(0, 15)).toEqual([
      1, 4, 7, 10, 11, 14, 17, 19, 20, 21, 24, 27, 30, 31, 34,
    ]);
  });

  it('has a boss as the tenth level of each set, and nowhere else', () => {
    const bosses = CAMPAIGN.filter(({ number }) => start('campaign', number).boss);
    expect(bosses.map(({ number }) => number)).toEqual(SETS.map((_, set) => set * 10 + 10));
    expect(new Set(SETS.map(({ world }) => world)).size).toBe(12);
  });
});

it('gives no two bricks the same character', () => {
  const characters = Object.values(BRICKS).flatMap(({ cells }) => Object.keys(cells));
  expect(characters).toEqual([...new Set(characters)]);
});

describe('generated levels', () => {
  it('are full enough, mirrored and clearable, for any seed and depth', () => {
    const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });
    const property = fc.property(seeds, fc.integer({ min: 1, max: 40 }), (seed, level) => {
      const layout = generateLevel(seed, level, (level - 1) / 10);
      const { cells } = layout;
      expect(cells).toHaveLength(CELL_COUNT);
      expect(cells.replaceAll('.', '').length).toBeGreaterThanOrEqual(36);
      expect(findFlaw(layout)).toBeUndefined();
      const rows = cells.match(new RegExp(`.{${COLUMNS}}`, 'g'))!;
      expect(rows.map((row) => Array.from(row).toReversed().join(''))).toEqual(rows);
    });
    fc.assert(property, { numRuns: 1000 });
  });

  it('take more hits as the difficulty rises', () => {
    const hits = (difficulty: number) =>
      mean(
        Array.from({ length: 60 }, (_, seed) => {
          const { cells } = generateLevel(seed, 1, difficulty);
          return cells.replace(/[.#]/g, '').length + cells.replace(/[^A-Z]/g, '').length;
        }),
      );
    expect(hits(0.5)).toBeGreaterThan(hits(0));
    expect(hits(1)).toBeGreaterThan(hits(0.5));
    expect(hits(2)).toBeGreaterThan(hits(1));
  });
});
