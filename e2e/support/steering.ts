import type { Arcade } from './arcade';
import type { Point } from './fingers';

/** How far to the right the first player goes, on the screen, in an action and the half second after. */
export async function travelDuring(arcade: Arcade, action?: () => Promise<unknown>) {
  const [before] = (await arcade.inspect()).players;
  await action?.();
  await arcade.advance(0.5);
  const [after] = (await arcade.inspect()).players;
  return after.x - before.x;
}

/** Drags a finger that is down to the right, in a few moves. */
export async function drag(arcade: Arcade, id: number, pixels: number) {
  const { x, y } = arcade.fingers.touching.get(id) as Point;
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await arcade.fingers.move(id, { x: x + pixels * share, y });
  }
}
