import type { Point } from '../../../engine/sim/body';
import { itemAt } from '../../../engine/sim/list';
import { clamp, FULL_TURN } from '../../../engine/sim/math';
import { createPolygon, polygonArea, type Polygon } from '../../../engine/sim/polygon';
import {
  randomBetween,
  randomInteger,
  randomStream,
  type RandomSource,
} from '../../../engine/sim/random';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { wrapBody } from '../../../engine/sim/wrap';
import { bodyAt } from './space';
import type { Rock, RockSize, State } from './state';
import { ROCK_SHAPE, ROCKS, ROUND } from './tuning';

/**
 * Each corner keeps to its own slice of the circle. So the corners stay in order and less than half
 * a turn apart: the outline cannot cross itself or miss its centre.
 */
export function createOutline(source: RandomSource, rockSize: RockSize): Polygon {
  const { size, leastCorners, mostCorners } = ROCKS[rockSize];
  const { leastRadius, mostRadius, stride, leastArea } = ROCK_SHAPE;
  const length = randomInteger(source, leastCorners, mostCorners);
  let radius = randomBetween(source, leastRadius, mostRadius);
  const outline = createPolygon(
    Array.from({ length }, (_, index) => {
      radius = clamp(radius + randomBetween(source, -stride, stride), leastRadius, mostRadius);
      const angle = ((index + randomBetween(source, -0.3, 0.3)) / length) * FULL_TURN;
      return { x: Math.cos(angle) * radius * size, y: Math.sin(angle) * radius * size };
    }),
  );
  return polygonArea(outline) < leastArea * size ** 2 ? createOutline(source, rockSize) : outline;
}

/** All but its place and course comes from `source`, and so will all that it breaks into. */
export function addRock(
  state: State,
  source: RandomSource,
  size: RockSize,
  place: Point,
  course: number,
): Rock {
  const pace = Math.min(ROUND.fastestPace, ROUND.firstPace + ROUND.paceGain * (state.round - 1));
  const speed = ROCKS[size].speed * pace * randomBetween(source, 0.7, 1.3);
  const rock: Rock = Object.assign(bodyAt(place, course, speed), {
    heading: 0,
    id: state.nextId++,
    random: randomStream(source.random).random,
    size,
    spin: (randomBetween(source, -1, 1) * speed) / ROCKS[size].size,
    outline: createOutline(source, size),
    isBroken: false,
  });
  state.rocks.push(rock);
  return rock;
}

/** Spells out `drift`: that meets so many kinds of body that V8 boxes every number it reads. */
export function moveRocks({ rocks, field }: State): void {
  for (let index = 0; index < rocks.length; index++) {
    const rock = itemAt(rocks, index);
    rock.previousX = rock.x;
    rock.previousY = rock.y;
    const x = (rock.x += rock.velocityX * TICK_SECONDS);
    const y = (rock.y += rock.velocityY * TICK_SECONDS);
    if (x < 0 || x >= field.width || y < 0 || y >= field.height) wrapBody(rock, field);
    rock.heading += rock.spin * TICK_SECONDS;
  }
}

export function isBroken(rock: Rock): boolean {
  return rock.isBroken;
}
