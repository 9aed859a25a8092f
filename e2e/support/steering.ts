import type { Arcade, Inspection } from './arcade';
import type { Point } from './fingers';

/** Where the first player is across the world, in CSS pixels, even if the camera follows. */
export const playerX = ({ players, scroll }: Inspection) => players[0].x + scroll.x;

/** How far to the right the first player goes in an action and the half second after. */
export async function travelDuring(arcade: Arcade, action?: () => Promise<unknown>) {
  const before = playerX(await arcade.inspect());
  await action?.();
  await arcade.advance(0.5);
  return playerX(await arcade.inspect()) - before;
}

/** Drags a finger that is down to the right, in a few moves. */
export async function drag(arcade: Arcade, id: number, pixels: number) {
  const { x, y } = arcade.fingers.touching.get(id) as Point;
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await arcade.fingers.move(id, { x: x + pixels * share, y });
  }
}
