import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../src/engine/sim/time';
import type { PerkId } from '../../../src/games/breakout/content/perks';
import { PICKUP_IDS, PICKUPS } from '../../../src/games/breakout/content/pickups';
import { hitBrick } from '../../../src/games/breakout/rules/bricks';
import { cellX, cellY } from '../../../src/games/breakout/rules/cells';
import {
  targetBallSpeed,
  targetPaddleHalfWidth,
} from '../../../src/games/breakout/rules/difficulty';
import { cellsOf } from '../../../src/games/breakout/rules/grid';
import { startLevel } from '../../../src/games/breakout/rules/progress';
import { addBall } from '../../../src/games/breakout/rules/spawn';
import type { State } from '../../../src/games/breakout/rules/state';
import { BALL, LIVES } from '../../../src/games/breakout/rules/tuning';
import { give, IDLE, kindsOf, land, miss, run, shoot, startOn } from './support';

const WALL = 'r'.repeat(88);

/** A rally under way, with the ball parked on the paddle. */
function rally(grid = WALL) {
  const state = startOn(grid);
  state.rallyTicks = 1;
  state.balls[0]!.holdTicks = 1e6;
  return state;
}

function shootUpColumn(state: State) {
  shoot(state, cellX(state, 5), cellY(state, 87) + 25, 0, -1);
  run(state, 45);
  return state.counts.bricks;
}

describe('pickups', () => {
  it.each(PICKUP_IDS.filter((id) => PICKUPS[id].durationTicks))(
    '%s runs out, and ends with a lost life',
    (kind) => {
      const state = rally();
      give(state, kind);
      expect(state.timers[kind]).toBe(PICKUPS[kind].durationTicks! - 1);
      state.timers[kind] = 2;
      run(state, 3);
      expect(state.timers[kind]).toBe(0);
      give(state, kind);
      state.balls.length = 0;
      run(state, 1);
      expect(state.timers[kind]).toBe(0);
    },
  );

  it('widens and narrows the paddle, the later undoing the earlier', () => {
    const state = rally();
    const { halfWidth } = state.paddle;
    give(state, 'wide');
    run(state, 90, { ...IDLE, drag: -50 });
    expect(state.paddle.halfWidth / halfWidth).toBeCloseTo(1.5);
    expect(state.paddle.x).toBe(state.paddle.halfWidth);
    give(state, 'narrow');
    run(state, 90);
    expect(state.paddle.halfWidth / halfWidth).toBeCloseTo(0.68);
  });

  it('adds balls and lives, up to their limits', () => {
    const state = rally();
    give(state, 'multiball');
    give(state, 'life');
    expect([state.balls.length, state.lives]).toEqual([3, 4]);
    for (let more = 0; more < 8; more++) {
      give(state, 'multiball');
      give(state, 'life');
    }
    expect([state.balls.length, state.lives]).toEqual([BALL.maxCount, LIVES.max]);
  });

  it('costs no life while another ball flies', () => {
    const state = rally();
    give(state, 'multiball');
    miss(state);
    expect([state.balls.length, state.lives]).toEqual([2, 3]);
  });

  it('fires a laser that steel stops, and missiles that it does not', () => {
    const bricksBrokenBy = (kind: 'laser' | 'missiles', grid: string) => {
      const state = rally(grid);
      give(state, kind);
      run(state, 300);
      return state.counts.bricks;
    };
    const shielded = `${WALL}.#########.`;
    expect(bricksBrokenBy('laser', WALL)).toBeGreaterThan(3);
    expect(bricksBrokenBy('laser', shielded)).toBe(0);
    expect(bricksBrokenBy('missiles', shielded)).toBeGreaterThan(1);
  });

  it('holds a ball on a sticky paddle, at the angle of its hit', () => {
    const state = rally();
    give(state, 'sticky');
    land(state);
    const ball = state.balls[0]!;
    const { x, directionX } = ball;
    run(state, 1, { ...IDLE, drag: 40 });
    expect(ball.x - x).toBeCloseTo(40);
    expect(kindsOf(run(state, secondsToTicks(1.5)))).toContain('serve');
    expect(ball.directionX).toBe(directionX);
  });

  it('burns a fireball straight through armour', () => {
    const state = rally('O'.repeat(88));
    give(state, 'fireball');
    expect(shootUpColumn(state)).toBeGreaterThan(4);
  });

  it('slows the ball', () => {
    const state = rally();
    const { ballSpeed } = state;
    give(state, 'slow');
    run(state, 240);
    expect(state.ballSpeed).toBeLessThan(ballSpeed * 0.72);
  });

  it('returns a missed ball off the safety floor', () => {
    const state = rally();
    give(state, 'floor');
    expect(kindsOf(miss(state))).toEqual(['save']);
  });
});

describe('perks', () => {
  const breakAll = (state: State) => {
    for (let cell = 0; cell < 88; cell++) hitBrick(state, cell, false, []);
    return state;
  };
  const overManyBricks = (state: State, list: unknown[]) => {
    let made = 0;
    for (let brick = 0; brick < 1000; brick++) {
      state.bricks[0] = { kind: 'plain', tint: 'sky', hitsLeft: 1, isCracked: false };
      hitBrick(state, 0, false, []);
      made += list.splice(0).length;
    }
    return made;
  };
  const count = (happens: () => boolean) => {
    let times = 0;
    while (times < 1000 && happens()) times++;
    return times;
  };

  /** For each of these perks, something that it gives more of. The others are in `perks.test.ts`. */
  const BENEFITS: Partial<Record<PerkId, (state: State) => number>> = {
    broad: targetPaddleHalfWidth,
    calm: (state) => -targetBallSpeed(state),
    greed: (state) => breakAll(state).score,
    drill: shootUpColumn,
    volatile: (state) => overManyBricks(state, state.fuses),
    lucky: (state) => overManyBricks(state, state.pickups),
    hunter: (state) => overManyBricks(state, state.missiles),
    net: (state) => count(() => kindsOf(miss(state)).includes('save')),
    twin(state) {
      run(state, 1, { ...IDLE, isServing: true });
      return state.balls.length;
    },
    lasting(state) {
      give(state, 'wide');
      return state.timers.wide;
    },
    magnet(state) {
      state.pickups.push({ x: 20, y: 500, previousX: 20, previousY: 500, kind: 'wide' });
      run(state, 30);
      return state.pickups[0]!.x;
    },
    gunner(state) {
      land(state);
      return state.bolts.length;
    },
    bullseye(state) {
      for (const share of [0.05, 0.2, 0.35, 0.6]) land(state, share);
      return state.balls.length;
    },
    momentum(state) {
      hitBrick(state, 0, false, []);
      state.rallyTicks = 1;
      state.balls[0].holdTicks = 1e6;
      return count(() => !kindsOf(run(state, 1)).includes('comboEnd'));
    },
  };

  it.each(Object.keys(BENEFITS))('%s does more at each tier', (perk) => {
    const benefits = [0, 1, 2, 3].map((tier) => {
      const state = startOn(WALL, 'endless');
      state.perks[perk] = tier;
      startLevel(state, { cells: cellsOf(WALL) });
      return BENEFITS[perk](state);
    });
    for (const tier of [1, 2, 3]) expect(benefits[tier]).toBeGreaterThan(benefits[tier - 1]!);
  });

  it('combine with each other and with pickups', () => {
    const state = rally();
    const plain = targetPaddleHalfWidth(state);
    Object.assign(state.perks, { broad: 2, greed: 2 });
    give(state, 'wide');
    expect(targetPaddleHalfWidth(state) / plain).toBeCloseTo(1.3 * 0.9 * 1.5, 10);
  });

  it('neither lengthen nor attract a hazard', () => {
    const state = rally();
    Object.assign(state.perks, { lasting: 3, magnet: 3 });
    state.pickups.push({ x: 20, y: 500, previousX: 20, previousY: 500, kind: 'narrow' });
    give(state, 'narrow');
    expect(state.timers.narrow).toBe(secondsToTicks(8) - 1);
    expect(state.pickups[0]!.x).toBe(20);
  });
});

describe('the net', () => {
  it('is kept while another ball is in play', () => {
    const state = rally();
    state.savesLeft = 1;
    give(state, 'multiball');
    expect(kindsOf(miss(state))).toContain('ballLost');
    expect(state.savesLeft).toBe(1);
  });

  it('is not spent on a ball that the safety floor returns', () => {
    const state = rally();
    state.savesLeft = 1;
    give(state, 'floor');
    expect(kindsOf(miss(state))).toEqual(['save']);
    expect(state.savesLeft).toBe(1);
  });

  it.each([
    [[0, 0]],
    [[0, 1]],
    [[1, 0]],
    [[0, 12]],
    [[25, 0]],
    [[0, 60]],
    [[0, 0, 0]],
    [[8, 0, 16, 4]],
  ])('saves one ball, once, of those that fall from heights %j', (heights) => {
    const state = rally();
    state.savesLeft = 2;
    state.balls = [];
    for (const height of heights) addBall(state, { x: 20, y: state.paddle.y - height }, 0);
    for (const ball of state.balls) ball.directionY *= -1;
    const saves = kindsOf(run(state, 60)).filter((kind) => kind === 'save');
    expect(saves).toHaveLength(1);
    expect([state.lives, state.balls.length, state.savesLeft]).toEqual([3, 1, 1]);
  });
});
