import { describe, expect, it } from 'vitest';
import { DEGREE } from '../../../src/engine/sim/math';
import { chance, pick, randomBetween, randomStream } from '../../../src/engine/sim/random';
import { boxesOverlap } from '../../../src/engine/sim/sweep';
import { TICK_SECONDS } from '../../../src/engine/sim/time';
import { setAngle } from '../../../src/games/breakout/rules/angles';
import { cellX, cellY, fitToCell } from '../../../src/games/breakout/rules/cells';
import { floorY } from '../../../src/games/breakout/rules/court';
import type { Event } from '../../../src/games/breakout/rules/events';
import { flyBall } from '../../../src/games/breakout/rules/flight';
import { movePaddle } from '../../../src/games/breakout/rules/paddle';
import { COLUMNS, type State } from '../../../src/games/breakout/rules/state';
import { BALL } from '../../../src/games/breakout/rules/tuning';
import { IDLE, run, SCREENS, shoot, startOn } from './support';

const { radius } = BALL;
const ROUNDING = 1e-6;

function fly(state: State, distance: number) {
  const events: Event[] = [];
  flyBall(state, state.balls[0]!, distance, events);
  return events.map((event) => event.kind);
}

function isInBrick(state: State, x: number, y: number) {
  const ball = { x, y, halfWidth: radius - ROUNDING, halfHeight: radius - ROUNDING };
  const box = { ...ball };
  const isNear = (cell: number) => Math.abs(cell / COLUMNS - row) < 3;
  const row = (y - state.court.bricksTop) / state.court.cellHeight;
  return state.bricks.some(
    (brick, cell) => brick && isNear(cell) && boxesOverlap(ball, fitToCell(box, state, cell)),
  );
}

/** One shot among random bricks, above or below a row of steel. Says what went wrong, if anything. */
function tryShot(seed: number) {
  const source = randomStream(seed);
  const row = () => Array.from({ length: COLUMNS }, () => pick(source, '.....#rO')).join('');
  const grid = [row(), row(), row(), '#'.repeat(COLUMNS), row(), row(), row(), row()].join('');
  const state = startOn(grid, 'campaign', pick(source, Object.values(SCREENS)));
  const { court, paddle } = state;
  // The row of steel must reach both walls.
  court.cellWidth = court.width / COLUMNS;
  const right = court.left + court.width;
  const ball = shoot(state, 0, 0, 0, 1);
  do {
    ball.x = randomBetween(source, court.left + radius, right - radius);
    ball.y = randomBetween(source, court.top + radius, paddle.y);
  } while (isInBrick(state, ball.x, ball.y));
  setAngle(ball, randomBetween(source, -2, 2), chance(source, 0.5));
  const stride = randomBetween(source, 0.3, 10) * BALL.maxSpeed * TICK_SECONDS;
  const barrierY = cellY(state, 3 * COLUMNS);
  const isAbove = ball.y < barrierY;
  const catchY = paddle.y - paddle.halfHeight - radius;

  for (let tick = 0; tick < 40 && ball.y < floorY(court); tick++) {
    const { x, y, directionX, directionY } = ball;
    const drag = chance(source, 0.5) ? randomBetween(source, -1, 1) * court.width : 0;
    movePaddle(state, { ...IDLE, drag });
    const hasHit = fly(state, stride).length > 0;
    if (!(ball.x > court.left + radius - ROUNDING && ball.x < right - radius + ROUNDING)) {
      return 'left by a wall';
    }
    if (!(ball.y > court.top + radius - ROUNDING)) return 'left by the ceiling';
    if (ball.y < barrierY !== isAbove) return 'went through steel';
    if (isInBrick(state, ball.x, ball.y)) return 'ended in a brick';
    if (ball.x === x && ball.y === y) return 'stuck';
    if (Math.abs(ball.directionY) < Math.sin(20 * DEGREE) - ROUNDING) return 'flew flat';
    if (hasHit) continue;
    for (const share of [0.25, 0.5, 0.75]) {
      const along = stride * share;
      if (isInBrick(state, x + directionX * along, y + directionY * along))
        return 'skipped a brick';
    }
    const crossingX = x + (directionX * (catchY - y)) / directionY;
    const isOverPaddle = Math.abs(crossingX - paddle.x) < paddle.halfWidth + radius;
    if (y <= catchY && ball.y > catchY && isOverPaddle) return 'went through the paddle';
  }
  return undefined;
}

it('never tunnels, sticks or leaves by a wall in 10,000 shots at up to ten times top speed', () => {
  const faults = Array.from({ length: 10_000 }, (_, seed) => ({ seed, fault: tryShot(seed) }));
  expect(faults.filter(({ fault }) => fault)).toEqual([]);
});

describe('two things met at once', () => {
  /** Flies up and right at 45°, so that the ball's corner lands on a cell's lower left corner. */
  function shootAtCorner(grid: string, cell: number) {
    const state = startOn(grid);
    const box = fitToCell({ ...state.paddle }, state, cell);
    const x = box.x - box.halfWidth - radius - 5;
    const ball = shoot(state, x, box.y + box.halfHeight + radius + 5, 1, -1);
    const kinds = fly(state, 10);
    return { kinds, heading: [Math.sign(ball.directionX), Math.sign(ball.directionY)] };
  }

  it('turns right round at a lone corner', () => {
    expect(shootAtCorner('.....r', 5)).toEqual({ kinds: ['break'], heading: [-1, 1] });
  });

  it('takes a corner in a flat face for a seam', () => {
    expect(shootAtCorner('....##', 5).heading).toEqual([1, 1]);
    expect(shootAtCorner('.....#..... .....#', 5).heading).toEqual([-1, -1]);
  });

  it('reflects each axis once in an inside corner', () => {
    expect(shootAtCorner('....##..... .....#', 5).heading).toEqual([-1, 1]);
  });

  it('bounces once off the seam between two bricks, and breaks both', () => {
    const state = startOn('....rr');
    const seamX = (cellX(state, 4) + cellX(state, 5)) / 2;
    const ball = shoot(state, seamX, cellY(state, 4) + 30, 0.1, -1);
    expect(fly(state, 20)).toEqual(['break', 'break']);
    expect(ball.directionX).toBeGreaterThan(0);
    expect(ball.directionY).toBeGreaterThan(0);
  });

  it("comes back out of the court's corner", () => {
    const state = startOn('.....r');
    const ball = shoot(state, radius + 5, state.court.top + radius + 5, -1, -1);
    expect(fly(state, 10 * Math.SQRT2)).toEqual(['wall', 'wall']);
    expect(ball.x).toBeCloseTo(radius + 5);
    expect(ball.y).toBeCloseTo(state.court.top + radius + 5);
  });
});

describe('the paddle', () => {
  it.each([
    [-0.999, -60],
    [-0.5, -30],
    [0, 2],
    [0.25, 15],
    [0.999, 60],
  ])('returns a hit at %f of its half width at %i°', (share, degrees) => {
    const state = startOn('r');
    const { paddle } = state;
    const ball = shoot(state, paddle.x + share * (paddle.halfWidth + radius), paddle.y - 20, 0, 1);
    expect(fly(state, 10)).toEqual(['return']);
    expect(Math.atan2(ball.directionX, -ball.directionY) / DEGREE).toBeCloseTo(degrees, 0);
  });

  it('scoops up a ball that it pins to a wall', () => {
    const state = startOn('r');
    const ball = shoot(state, radius + 1, state.paddle.y, -1, 1);
    const events = run(state, 30, { ...IDLE, drag: -1000 });
    expect(events.filter(({ kind }) => kind === 'return')).toHaveLength(1);
    expect(ball.x).toBeGreaterThan(radius);
    expect(ball.y).toBeLessThan(state.paddle.y - 40);
  });

  it('does not jump through a ball', () => {
    const state = startOn('r');
    run(state, 1, { ...IDLE, drag: -1000 });
    const ball = shoot(state, 220, state.paddle.y, 0.1, 1);
    run(state, 1, { ...IDLE, drag: 1000 });
    expect(ball.directionY).toBeLessThan(0);
  });
});

it('breaks out of a loop between steel and the ceiling', () => {
  const state = startOn('##########. r');
  // Straight up and down: left alone, it would never get to the gap.
  const ball = shoot(state, 100, state.court.top + 20, 0, -1);
  for (let tick = 0; tick < 3600 && ball.y < state.court.bricksTop; tick++) fly(state, 4);
  expect(ball.y).toBeGreaterThanOrEqual(state.court.bricksTop);
});
