import { describe, expect, it } from 'vitest';
import { chance, pick, randomBetween, randomStream } from '../../../src/engine/sim/random';
import { boxesOverlap } from '../../../src/engine/sim/sweep';
import { secondsToTicks } from '../../../src/engine/sim/time';
import { WORLD_IDS } from '../../../src/games/breakout/content/bosses';
import { isSolid } from '../../../src/games/breakout/rules/brick-queries';
import { hitBrick } from '../../../src/games/breakout/rules/bricks';
import { cellX, cellY, fitToCell } from '../../../src/games/breakout/rules/cells';
import { CELL_SHAPE, dangerY } from '../../../src/games/breakout/rules/court';
import { layoutOf } from '../../../src/games/breakout/rules/grid';
import { startLevel } from '../../../src/games/breakout/rules/progress';
import { addBall } from '../../../src/games/breakout/rules/spawn';
import type { State } from '../../../src/games/breakout/rules/state';
import { BALL, BRICK } from '../../../src/games/breakout/rules/tuning';
import { IDLE, kindsOf, run, SCREENS, shoot, start } from './support';

const ROUNDING = 1e-6;

function startGrid(grid: string, screen = SCREENS.phone, world?: string) {
  const state = start('campaign', 1, 1, screen);
  startLevel(state, { ...layoutOf(grid), world });
  return state;
}

/** A rally under way, with the ball parked on the paddle and no assist. */
function wait(state: State, ticks: number) {
  state.rallyTicks = 1;
  return Array.from({ length: ticks }, () => {
    state.ticksSinceHit = 0;
    state.balls[0].holdTicks = 1e6;
    return run(state, 1);
  }).flat();
}

function faultOf(state: State, ball) {
  const { court } = state;
  const half = BALL.radius - ROUNDING;
  const hitbox = { x: ball.x, y: ball.y, halfWidth: half, halfHeight: half };
  const box = { ...hitbox };
  if (!(ball.x - half > court.left && ball.x + half < court.left + court.width))
    return 'left by a wall';
  if (!(ball.y - half > court.top)) return 'left by the ceiling';
  if (ball.x === ball.previousX && ball.y === ball.previousY && !ball.isInPortal) return 'stuck';
  const row = (ball.y - court.bricksTop - state.wall.offsetY) / court.cellHeight;
  const isInBrick = state.bricks.some(
    (brick, cell) =>
      brick &&
      Math.abs(cell / 11 - row) < 3 &&
      isSolid(state, brick) &&
      boxesOverlap(hitbox, fitToCell(box, state, cell)),
  );
  return isInBrick ? 'ended in a brick' : undefined;
}

/** Three balls among random moving rows, portals, bumpers, wells and vines; half are bosses. */
function tryRally(seed: number) {
  const source = randomStream(seed);
  const row = () =>
    `.${Array.from({ length: 9 }, () => pick(source, '........###+@%Ow')).join('')}.${pick(source, '..<>!')}`;
  const top = chance(source, 0.5) ? '....#X#....' : '....#q#....';
  const grid = [top, '....###....', ...Array.from({ length: 7 }, row)].join(' ');
  const state = startGrid(grid, pick(source, Object.values(SCREENS)), pick(source, WORLD_IDS));
  const { court, paddle } = state;
  state.balls.length = 0;
  state.rallyTicks = 1;
  for (let ball = 0; ball < 3; ball++)
    addBall(state, { x: paddle.x, y: paddle.y - 20 }, randomBetween(source, -1.2, 1.2));
  const speed = randomBetween(source, 0.3, 3) * BALL.maxSpeed;
  for (let tick = 0; tick < 800 && state.phase === 'playing'; tick++) {
    state.ballSpeed = speed;
    Object.assign(state.timers, { floor: 9, cracked: 0 });
    state.pickups.length = 0;
    run(state, 1, { ...IDLE, drag: randomBetween(source, -0.1, 0.1) * court.width });
    const fault = state.balls
      .map((ball) => ball.holdTicks === 0 && faultOf(state, ball))
      .find(Boolean);
    if (fault) return `${fault} in tick ${tick}`;
  }
  return undefined;
}

it('never traps, buries or expels a ball in 100 rallies among movers, portals and bosses', () => {
  const faults = Array.from({ length: 100 }, (_, seed) => ({ seed, fault: tryRally(seed) }));
  expect(faults.filter(({ fault }) => fault)).toEqual([]);
}, 60_000);

it.each(Object.values(SCREENS))('keeps a picture in proportion on $width × $height', (screen) => {
  const { court } = start('campaign', 1, 1, screen);
  expect(court.cellHeight / court.cellWidth).toBeCloseTo(CELL_SHAPE);
});

describe('a sliding row', () => {
  it.each(Object.values(SCREENS))(
    'goes from wall to wall, and leaves the others, on $width × $height',
    (screen) => {
      const state = startGrid('.....r..... ..rrr......>', screen);
      const { court } = state;
      const places = Array.from({ length: 300 }, () => (wait(state, 10), state.wall.offsetsX[1]));
      expect(places[0]).toBeGreaterThan(0);
      state.wall.offsetsX[1] = Math.min(...places);
      expect(cellX(state, 13) - court.cellWidth / 2).toBeCloseTo(court.left, 0);
      state.wall.offsetsX[1] = Math.max(...places);
      expect(cellX(state, 15) + court.cellWidth / 2).toBeCloseTo(court.left + court.width, 0);
      expect(state.wall.offsetsX[0]).toBe(0);
    },
  );

  it('is caught by a blast where it is now', () => {
    const state = startGrid('.....*..... r.r..r.....>');
    state.wall.slides = [];
    state.wall.offsetsX[1] = state.court.cellWidth * 3;
    hitBrick(state, 5, false, []);
    run(state, BRICK.blastDelayTicks);
    expect([11, 13, 16].map((cell) => Boolean(state.bricks[cell]))).toEqual([true, false, true]);
  });
});

describe('a descending wall', () => {
  it('costs a life at the line, and goes back up', () => {
    const state = startGrid(`${'........... '.repeat(8)}.....r.....!`);
    state.bricks.fill({ ...state.bricks[93] }, 0, 11);
    expect(kindsOf(wait(state, secondsToTicks(49)))).not.toContain('lifeLost');
    expect(kindsOf(wait(state, secondsToTicks(1.1)))).toContain('lifeLost');
    expect(state.wall.offsetY).toBeLessThan(2);
  });

  it('only stops when steel gets there', () => {
    const state = startGrid(`rrrrrrrrrrr! ${'........... '.repeat(8)}.....#.....`);
    wait(state, secondsToTicks(60));
    expect(state.lives).toBe(3);
    expect(cellY(state, 104) + state.court.cellHeight / 2).toBeCloseTo(dangerY(state.court), 0);
  });
});

it('sends a ball out of the other portal, once, on the same heading', () => {
  const state = startGrid(
    'rrrrrrrrrrr ........... ........... .........@. ........... .@.........',
  );
  const ball = shoot(state, cellX(state, 56), cellY(state, 56) + 20, 0.1, -1);
  const { directionX } = ball;
  expect(kindsOf(run(state, 8)).filter((kind) => kind === 'portal')).toHaveLength(1);
  expect(Math.abs(ball.x - cellX(state, 42))).toBeLessThan(5);
  expect(ball.directionX).toBe(directionX);
});

it.each([
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
])('bends a ball towards a well on side %i, going %i', (side, down) => {
  const state = startGrid(`rrrrrrrrrrr ${'........... '.repeat(5)}.....%.....`);
  const ball = shoot(
    state,
    cellX(state, 71) - side * 50,
    cellY(state, 71) - down * 80,
    -side * 0.05,
    down,
  );
  run(state, 25);
  expect(ball.directionX * side).toBeGreaterThan(0.1);
});

it('kicks a ball away from a bumper, faster, and adds to the combo', () => {
  const state = startGrid('rrrrrrrrrrr .....+.....');
  const ball = shoot(state, cellX(state, 16) + 15, cellY(state, 16) + 30, -0.05, -1);
  expect(kindsOf(run(state, 5))).toContain('bumper');
  expect([ball.directionX > 0.3, ball.directionY > 0, ball.boostTicks > 0, state.combo]).toEqual([
    true,
    true,
    true,
    1,
  ]);
});

it('grows a vine back, worth nothing, until the root is broken', () => {
  const state = startGrid('wq.rrrrrrrr');
  hitBrick(state, 0, false, []);
  state.pickups.length = 0;
  wait(state, BRICK.regrowTicks);
  const { score } = state;
  expect(state.bricks[0]?.kind).toBe('vine');
  hitBrick(state, 0, false, []);
  expect([state.score, state.bricks[0]]).toEqual([score, null]);
  hitBrick(state, 1, false, []);
  expect(kindsOf(wait(state, BRICK.regrowTicks + 1))).not.toContain('regrow');
});
