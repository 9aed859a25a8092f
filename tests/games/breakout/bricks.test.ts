import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../src/engine/sim/time';
import { BASE_VALUES } from '../../../src/games/breakout/content/modifiers';
import { hitBrick } from '../../../src/games/breakout/rules/bricks';
import { cellX, cellY } from '../../../src/games/breakout/rules/cells';
import { cellsOf } from '../../../src/games/breakout/rules/grid';
import { startLevel } from '../../../src/games/breakout/rules/progress';
import type { State } from '../../../src/games/breakout/rules/state';
import { BRICK, ASSIST } from '../../../src/games/breakout/rules/tuning';
import { comboSemitones } from '../../../src/games/breakout/view/reactions';
import { bricksLeft, kindsOf, run, shoot, start, startOn } from './support';

const hit = (state: State, cell: number) => hitBrick(state, cell, false, []);

describe('bricks', () => {
  it('cracks armour before it breaks, and never harms steel or a lock', () => {
    const state = startOn('O#=k');
    for (const cell of [0, 1, 2]) hit(state, cell);
    expect(state.bricks[0]?.isCracked).toBe(true);
    for (const cell of [0, 1, 2]) hit(state, cell);
    expect(state.bricks.slice(0, 3).map((brick) => brick?.kind)).toEqual([
      undefined,
      'steel',
      'lock',
    ]);
  });

  it('thickens armour deep in endless, where a heavy hit counts for two', () => {
    const state = start('endless', 13);
    startLevel(state, { cells: cellsOf('O') });
    expect(state.bricks[0]?.hitsLeft).toBe(5);
    hitBrick(state, 0, true, []);
    hit(state, 0);
    expect(state.bricks[0]?.hitsLeft).toBe(2);
    hitBrick(state, 0, true, []);
    expect(state.bricks[0]).toBeNull();
  });

  it('chains blasts through armour, but not through steel or round the edge', () => {
    const state = startOn('r......O**# r.......rOr');
    hit(state, 9);
    run(state, BRICK.blastDelayTicks * 3);
    expect(state.bricks.flatMap((brick, cell) => (brick ? [cell] : []))).toEqual([0, 10, 11]);
    expect(state.counts.blasts).toBe(2);

    const edge = startOn('..........* r');
    hit(edge, 10);
    run(edge, BRICK.blastDelayTicks * 2);
    expect(bricksLeft(edge)).toBe(1);
  });

  it('drops a good pickup from every gift', () => {
    const state = startOn('?'.repeat(110));
    for (let cell = 0; cell < 110; cell++) hit(state, cell);
    expect(state.pickups).toHaveLength(110);
    expect(state.pickups.map(({ kind }) => kind)).not.toContain('narrow');
  });

  it('opens the locks when the last key goes', () => {
    const state = startOn('k===k.r');
    hit(state, 0);
    run(state, 60);
    expect(bricksLeft(state)).toBe(5);
    hit(state, 4);
    run(state, 60);
    expect(bricksLeft(state)).toBe(1);
  });

  it.each([
    ['s', 0, true],
    ['m', 0, false],
    ['s', BRICK.dayTicks, false],
    ['m', BRICK.dayTicks, true],
  ])('has %s at tick %i solid: %s', (cell, phaseTicks, isSolid) => {
    const state = startOn(`.....${cell}`);
    state.phaseTicks = phaseTicks;
    shoot(state, cellX(state, 5), cellY(state, 5) + 30, 0, -1);
    expect(kindsOf(run(state, 12)).includes('break')).toBe(isSolid);
  });
});

describe('a combo', () => {
  it('multiplies points with no cap, and expires', () => {
    const state = startOn('r'.repeat(132));
    const gains = Array.from({ length: 130 }, (_, cell) => {
      const before = state.score;
      hit(state, cell);
      return state.score - before;
    });
    expect([...gains.slice(0, 3), gains.at(-1)]).toEqual([10, 20, 30, 1300]);
    state.pickups.length = 0;
    state.rallyTicks = 1;
    state.balls[0].holdTicks = 1e6;
    state.bricks.fill({ ...state.bricks[131] });
    expect(kindsOf(run(state, BASE_VALUES.comboTicks))).not.toContain('comboEnd');
    expect(kindsOf(run(state, 1))).toContain('comboEnd');
    expect(state.combo).toBe(0);
  });

  it('raises the pitch, within two octaves or so', () => {
    expect([1, 2, 3, 4, 5, 6].map(comboSemitones)).toEqual([0, 2, 5, 7, 9, 12]);
    expect(Math.max(...Array.from({ length: 200 }, (_, combo) => comboSemitones(combo)))).toBe(26);
  });
});

describe('the assist', () => {
  it('bends a rising ball towards the last bricks only', () => {
    const [few, many] = ['r', 'rrrrrr'].map((grid) => {
      const state = startOn(grid);
      const ball = shoot(state, 300, 700, 0.1, -1);
      run(state, 60);
      return ball.directionX;
    });
    expect(few).toBeLessThan(-0.2);
    expect(many).toBeCloseTo(0.1, 2);
  });

  it('sends a missile over steel to a last brick', () => {
    const state = startOn('r.......... ##########.');
    shoot(state, 100, 700, -0.1, -1);
    state.timers.floor = secondsToTicks(10);
    const kinds = kindsOf(run(state, ASSIST.lastBricksWaitTicks + secondsToTicks(2)));
    expect(kinds).toEqual(expect.arrayContaining(['launch', 'missileEnd', 'cleared']));
  });
});
