import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { levelKit as kit } from '../../../src/games/breakout/level-kit';
import { cellsOf, layoutOf } from '../../../src/games/breakout/rules/grid';
import { sealCode } from '../../../src/games/breakout/rules/level-code';

const CELL_COUNT = kit.columns * kit.rows;
const brush = fc.constantFrom(...kit.brushes.map(({ mark }) => mark));
const stroke = fc
  .tuple(brush, fc.integer({ min: 1, max: 6 }))
  .map(([cell, run]) => cell.repeat(run));
const grids = fc
  .array(stroke, { maxLength: CELL_COUNT, size: 'max' })
  .map((strokes) => cellsOf(strokes.join('').slice(0, CELL_COUNT)));
const movers = fc
  .string({
    unit: fc.constantFrom(...kit.movers.map(({ mark }) => mark)),
    minLength: kit.rows,
    maxLength: kit.rows,
  })
  .filter((marks) => /[^.]/.test(marks));
const world = fc.constantFrom(...kit.worlds.map((each) => each.world.id));
const levels = fc.oneof(
  fc.record({ cells: grids, movers, world }, { requiredKeys: ['cells'] }),
  fc.record({ cells: grids.map((cells) => cells.replace(/[^.roygbvpO*?#k=sm]/g, '.')) }),
);
const letter = fc.constantFrom(...Array.from('0123456789abcdefuvwxyzABCDEFUVWXYZ'));
const RUNS = { numRuns: 1000 };

describe('a level code', () => {
  it('is letters and digits that give the level back', () => {
    const property = fc.property(levels, (layout) => {
      const code = kit.encode(layout);
      expect(code).toMatch(/^[a-zA-Z\d]{7,152}$/);
      expect(kit.decode(code)).toEqual(layout);
    });
    fc.assert(property, RUNS);
  });

  it('opens as it did in the first release', () => {
    expect(kit.decode('10iABCDEFGHIJKLMNOPgha1v6')).toEqual({
      cells: cellsOf('.roygbvpO*? #k=sm...rrr'),
    });
  });

  it('keeps a first-release code as it is, and reads version 2 as it was written', () => {
    const old = '10iABCDEFGHIJKLMNOPgha1v6';
    expect(kit.encode(kit.decode(old)).charAt(0)).toBe('1');
    expect(kit.decode(sealCode('2', 'FAdA9AQ2WXYZab'))).toEqual({
      cells: cellsOf('RR@+wq%X'),
      movers: '.>..........',
      world: 'castle',
    });
  });

  it('holds every campaign level', () => {
    for (let number = 1; number <= 120; number++) {
      const layout = kit.campaignLayout(number);
      expect(kit.decode(kit.encode(layout))).toEqual(layout);
    }
  });

  it('survives what chat and mail programs add', () => {
    const inside = fc.constantFrom(' ', '\r\n', '\n> ', '\u200b', '\u00ad', '=\n');
    const after = fc.constantFrom('', '.', ').', '!', '>', '”', '…', ' Try it!');
    const property = fc.property(levels, fc.nat(), inside, after, (layout, where, gap, tail) => {
      const code = kit.encode(layout);
      const at = where % code.length;
      expect(kit.decode(code.slice(0, at) + gap + code.slice(at) + tail)).toEqual(layout);
    });
    fc.assert(property, RUNS);
  });

  it('says that it is cut short, wherever the cut', () => {
    const property = fc.property(levels, fc.nat(), (layout, where) => {
      const code = kit.encode(layout);
      expect(kit.decode(code.slice(0, 1 + (where % (code.length - 1))))).toEqual({
        problem: expect.stringMatching(/cut short/),
      });
    });
    fc.assert(property, RUNS);
  });

  it('says that it is damaged when any one character is wrong', () => {
    const property = fc.property(levels, fc.nat(), letter, (layout, where, wrong) => {
      const code = kit.encode(layout);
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
    [sealCode('3', 'BBB'), /newer version/],
    [sealCode('2', 'BBB'), /damaged/],
    [sealCode('2', 'ZA9A3B'), /damaged/],
    [sealCode('2', 'AA9A3z'), /damaged/],
    [sealCode('2', `AA9A3${'B9'.repeat(15)}`), /damaged/],
    [sealCode('0', 'BBB'), /damaged/],
    [sealCode('1', 'Bz9'), /damaged/],
    [sealCode('1', 'h'.repeat(45)), /damaged/],
  ])('refuses "%s" as %s', (code, cause) => {
    expect(kit.decode(code)).toEqual({ problem: expect.stringMatching(cause) });
  });
});

it('names its brushes', () => {
  const names = [...kit.brushes, ...kit.movers].map(({ name }) => name());
  expect(names).toEqual(
    expect.arrayContaining(['Eraser', 'Red', 'Armoured pink', 'Portal', 'Slide left']),
  );
  expect(new Set(names).size).toBe(32);
});

describe('a painted level', () => {
  it.each([
    ['', /no brick/],
    ['###', /no brick/],
    ['r@', /needs another/],
    ['r..........> ..........r>', /empty column/],
    ['.r.=', /add a key/],
    ['r.......... ###########', /Steel seals/],
    ['.#......... #r#........ .#', /Steel seals/],
    ['k.......... =========== r', /key is shut in/],
  ])('"%s" is refused: %s', (grid, problem) => {
    expect(kit.findProblem(layoutOf(grid))).toMatch(problem);
  });

  it.each([
    'rrrrrrrrrrr '.repeat(12),
    'r.......... ##########.',
    'r#......... ##',
    'r.......... =====k=====',
  ])('"%s" is accepted', (grid) => {
    expect(kit.findProblem(layoutOf(grid))).toBeUndefined();
  });
});
