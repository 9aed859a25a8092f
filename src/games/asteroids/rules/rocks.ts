import type { Point } from '../../../engine/sim/body';
import { clamp, FULL_TURN } from '../../../engine/sim/math';
import { createPolygon, polygonArea, type Polygon } from '../../../engine/sim/polygon';
import { cos, sin, square } from '../../../engine/sim/portable';
import {
  randomBetween,
  randomInteger,
  randomStream,
  type RandomSource,
} from '../../../engine/sim/random';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { wrapBody, wrappedBearing } from '../../../engine/sim/wrap';
import { DIFFICULTY_SPECS } from '../content/difficulties';
import { MATERIALS, ROCKS, type RockSize } from '../content/rocks';
import { bodyAt, easeCourse, nearestShip } from './space';
import type { Rock, State } from './state';
import { LAST_ROCKS, ROCK_SHAPE } from './tuning';
import { countTargets, hasMoreToCome, materialOf, paceOf } from './waves';

/**
 * Each corner keeps to its own slice of the circle. So the corners stay in order and less than half
 * a turn apart: the outline cannot cross itself or miss its centre.
 */
export function createOutline(source: RandomSource, size: RockSize): Polygon {
  const { scale, leastCorners, mostCorners } = ROCKS[size];
  const { leastRadius, mostRadius, stride, leastArea } = ROCK_SHAPE;
  const length = randomInteger(source, leastCorners, mostCorners);
  let radius = randomBetween(source, leastRadius, mostRadius);
  const outline = createPolygon(
    Array.from({ length }, (_, index) => {
      radius = clamp(radius + randomBetween(source, -stride, stride), leastRadius, mostRadius);
      const angle = ((index + randomBetween(source, -0.3, 0.3)) / length) * FULL_TURN;
      return { x: cos(angle) * radius * scale, y: sin(angle) * radius * scale };
    }),
  );
  return polygonArea(outline) < leastArea * square(scale) ? createOutline(source, size) : outline;
}

/** Its shape, speed and spin come from `source`, which also seeds its pieces and what it drops. */
export function createRock(
  state: State,
  source: RandomSource,
  size: RockSize,
  place: Point,
  course: number,
): Rock {
  const material = materialOf(state);
  const speed = ROCKS[size].speed * paceOf(state) * randomBetween(source, 0.7, 1.3);
  return Object.assign(bodyAt(place, course, speed), {
    heading: 0,
    id: state.nextId++,
    random: randomStream(source.random).random,
    health: size === 'small' ? 1 : MATERIALS[material].health,
    size,
    material,
    spin: (randomBetween(source, -1, 1) * speed) / ROCKS[size].scale,
    outline: createOutline(source, size),
    isBroken: false,
  });
}

/** Repeats `drift` on purpose: `drift` sees so many object shapes that V8 boxes its numbers. */
export function moveRocks({ rocks, field }: State): void {
  for (const rock of rocks) {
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

/** A round's last few rocks come to the player, so that nobody has to hunt for them. */
export function pullLastRocks(state: State): void {
  if (hasMoreToCome(state) || countTargets(state) > LAST_ROCKS.count) return;
  const speed = LAST_ROCKS.speed * DIFFICULTY_SPECS[state.difficulty].rockSpeed;
  for (const rock of state.rocks) {
    const ship = nearestShip(state, rock);
    if (!ship) return;
    easeCourse(rock, wrappedBearing(rock, ship, state.field), speed, LAST_ROCKS.agility);
  }
}
