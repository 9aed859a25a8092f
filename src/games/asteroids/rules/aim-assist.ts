import { angleBetween, magnitude } from '../../../engine/sim/math';
import { atan2 } from '../../../engine/sim/portable';
import { wrappedDelta } from '../../../engine/sim/wrap';
import { isArmoured } from './bosses';
import { isPresent } from './contact';
import { gunRange } from './gun';
import type { Ship, State, Target } from './state';
import { traitsOf } from './traits';
import { AIM_ASSIST, GUN } from './tuning';

/** The heading that meets the nearest target in range that is roughly ahead, or else the ship's own. */
export function assistedAim(state: State, ship: Ship): number {
  const speed = GUN.speed * traitsOf(ship).shotSpeed;
  let leastDistance = gunRange(ship);
  let aim = ship.heading;
  function consider(target: Target): void {
    const x = wrappedDelta(ship.x, target.x, state.field.width);
    const y = wrappedDelta(ship.y, target.y, state.field.height);
    const distance = magnitude(x, y);
    if (distance >= leastDistance) return;
    const seconds = distance / speed;
    const heading = atan2(y + target.velocityY * seconds, x + target.velocityX * seconds);
    if (Math.abs(angleBetween(ship.heading, heading)) > AIM_ASSIST.mostAngle) return;
    leastDistance = distance;
    aim = heading;
  }
  for (const enemy of state.enemies)
    if (isPresent(enemy) && !isArmoured(state, enemy)) consider(enemy);
  for (const rock of state.rocks) consider(rock);
  return aim;
}
