import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CAMPAIGN } from '../../../src/games/breakout/rules/campaign';
import { generateLevel } from '../../../src/games/breakout/rules/generator';
import { brickFor, cellsOf, findFlaw } from '../../../src/games/breakout/rules/grid';
import { CELL_COUNT, COLUMNS } from '../../../src/games/breakout/rules/state';
import { SETS } from '../../../src/games/breakout/text';
import { mean } from './support';

describe('the campaign', () => {
  it('has sixty different levels, named in six sets of ten', () => {
    expect(new Set(CAMPAIGN).size).toBe(60);
    expect(SETS.map((set) => set.levels.length)).toEqual([10, 10, 10, 10, 10, 10]);
    expect(new Set(SETS.flatMap((set) => set.levels)).size).toBe(60);
  });

  it('has only whole rows of known cells, and no level that cannot be cleared', () => {
    for (const grid of CAMPAIGN) {
      for (const row of grid.split(/\s+/))
        expect(row, grid).toMatch(/^[.roygbvpROYGBVP*?#k=sm]{11}$/);
      expect(cellsOf(grid), grid).toHaveLength(CELL_COUNT);
      expect(findFlaw(cellsOf(grid)), grid).toBeUndefined();
    }
  });

  it.each(
    ['gift', 'armoured', 'explosive', 'steel', 'lock', 'sun'].map((kind, set) => ({ kind, set })),
  )(
    'brings in the $kind brick with set $set, and uses it all through that set',
    ({ kind, set }) => {
      const uses = CAMPAIGN.map((grid) =>
        Array.from(grid).some((cell) => brickFor(cell)?.kind === kind),
      );
      expect(uses.slice(0, set * 10)).not.toContain(true);
      expect(uses.slice(set * 10, set * 10 + 10)).not.toContain(false);
    },
  );
});

describe('generated levels', () => {
  it('are full enough, mirrored and clearable, for any seed and depth', () => {
    const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });
    const property = fc.property(seeds, fc.integer({ min: 1, max: 40 }), (seed, level) => {
      const cells = generateLevel(seed, level, (level - 1) / 10);
      expect(cells).toHaveLength(CELL_COUNT);
      expect(cells.replaceAll('.', '').length).toBeGreaterThanOrEqual(36);
      expect(findFlaw(cells)).toBeUndefined();
      const rows = cells.match(new RegExp(`.{${COLUMNS}}`, 'g'))!;
      expect(rows.map((row) => Array.from(row).toReversed().join(''))).toEqual(rows);
    });
    fc.assert(property, { numRuns: 1000 });
  });

  it('take more hits as the difficulty rises', () => {
    const hits = (difficulty: number) =>
      mean(
        Array.from({ length: 60 }, (_, seed) => {
          const cells = generateLevel(seed, 1, difficulty);
          return cells.replace(/[.#]/g, '').length + cells.replace(/[^A-Z]/g, '').length;
        }),
      );
    expect(hits(0.5)).toBeGreaterThan(hits(0));
    expect(hits(1)).toBeGreaterThan(hits(0.5));
    expect(hits(2)).toBeGreaterThan(hits(1));
  });
});
