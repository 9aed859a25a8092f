import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { levelKit as kit } from '../../../src/games/breakout/level-kit';
import { cellsOf } from '../../../src/games/breakout/rules/grid';
import { sealCode } from '../../../src/games/breakout/rules/level-code';

const CELL_COUNT = kit.columns * kit.rows;
const brush = fc.constantFrom(...kit.brushes.map(({ cell }) => cell));
const stroke = fc
  .tuple(brush, fc.integer({ min: 1, max: 6 }))
  .map(([cell, run]) => cell.repeat(run));
const levels = fc
  .array(stroke, { maxLength: CELL_COUNT, size: 'max' })
  .map((strokes) => cellsOf(strokes.join('').slice(0, CELL_COUNT)));
const letter = fc.constantFrom(...Array.from('0123456789abcdefuvwxyzABCDEFUVWXYZ'));
const RUNS = { numRuns: 1000 };

describe('a level code', () => {
  it('is letters and digits that give the level back', () => {
    const property = fc.property(levels, (cells) => {
      const code = kit.encode(cells);
      expect(code).toMatch(/^[a-zA-Z\d]{7,139}$/);
      expect(kit.decode(code)).toEqual({ cells });
    });
    fc.assert(property, RUNS);
  });

  it('opens as it did in the first release', () => {
    expect(kit.decode('10iABCDEFGHIJKLMNOPgha1v6')).toEqual({
      cells: cellsOf('.roygbvpO*? #k=sm...rrr'),
    });
  });

  it('survives what chat and mail programs add', () => {
    const inside = fc.constantFrom(' ', '\r\n', '\n> ', '\u200b', '\u00ad', '=\n');
    const after = fc.constantFrom('', '.', ').', '!', '>', '”', '…', ' Try it!');
    const property = fc.property(levels, fc.nat(), inside, after, (cells, where, gap, tail) => {
      const code = kit.encode(cells);
      const at = where % code.length;
      expect(kit.decode(code.slice(0, at) + gap + code.slice(at) + tail)).toEqual({ cells });
    });
    fc.assert(property, RUNS);
  });

  it('says that it is cut short, wherever the cut', () => {
    const property = fc.property(levels, fc.nat(), (cells, where) => {
      const code = kit.encode(cells);
      expect(kit.decode(code.slice(0, 1 + (where % (code.length - 1))))).toEqual({
        problem: expect.stringMatching(/cut short/),
      });
    });
    fc.assert(property, RUNS);
  });

  it('says that it is damaged when any one character is wrong', () => {
    const property = fc.property(levels, fc.nat(), letter, (cells, where, wrong) => {
      const code = kit.encode(cells);
      const at = where % code.length;
      fc.pre(code[at] !== wrong);
      // A length that has grown cannot be told from a code that has shrunk.
      const cause = at === 1 || at === 2 ? /damaged|cut short/ : /damaged/;
      expect(kit.decode(code.slice(0, at) + wrong + code.slice(at + 1))).toEqual({
        problem: expect.stringMatching(cause),
      });
    });
    fc.assert(property, RUNS);
  });

  it('names a cause for any text at all', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({ unit: letter, size: 'medium' }),
    );
    const property = fc.property(text, (code) => {
      expect(kit.decode(code)).toEqual({
        problem: expect.stringMatching(/no level|cut short|damaged/),
      });
    });
    fc.assert(property, RUNS);
  });

  it.each([
    ['', /no level/],
    [sealCode('2', 'BBB'), /newer version/],
    [sealCode('0', 'BBB'), /damaged/],
    [sealCode('1', 'Bz9'), /damaged/],
    [sealCode('1', 'h'.repeat(45)), /damaged/],
  ])('refuses "%s" as %s', (code, cause) => {
    expect(kit.decode(code)).toEqual({ problem: expect.stringMatching(cause) });
  });
});

it('names its brushes', () => {
  expect(kit.brushes.map(({ name }) => name()).join(' ')).toBe(
    'Eraser Red Orange Yellow Green Blue Violet Pink Armoured Explosive Gift Steel Key Lock Sun Moon',
  );
});

describe('a painted level', () => {
  it.each([
    ['', /no brick/],
    ['###', /no brick/],
    ['.r.=', /add a key/],
    ['r.......... ###########', /Steel seals/],
    ['.#......... #r#........ .#', /Steel seals/],
    ['k.......... =========== r', /key is shut in/],
  ])('"%s" is refused: %s', (grid, problem) => {
    expect(kit.findProblem(cellsOf(grid))).toMatch(problem);
  });

  it.each([
    'r'.repeat(CELL_COUNT),
    'r.......... ##########.',
    'r#......... ##',
    'r.......... =====k=====',
  ])('"%s" is accepted', (grid) => {
    expect(kit.findProblem(cellsOf(grid))).toBeUndefined();
  });
});
