// What goes into a tick, and what comes out.
import type { Point } from '../../../engine/sim/body';
import type { PickupKind, Seat } from './state';

/** How one player moves a paddle along y. */
interface Steering {
  /** A finger's or a mouse's travel, in world units. It has no speed limit. */
  drag: number;
  /** A key or a stick, from -1 to 1 of the top speed. */
  push: number;
}

/** By seat. The computer's seat ignores its input. */
export type Input = readonly [Steering, Steering];

export function createInput(): Input {
  return [
    { drag: 0, push: 0 },
    { drag: 0, push: 0 },
  ];
}

interface Happening extends Point {
  /** Who did it, or gains by it. */
  seat: Seat;
}

export interface ReturnEvent extends Happening {
  kind: 'return';
  heading: number;
  spin: number;
  isEdge: boolean;
  isSmash: boolean;
}

export interface GoalEvent extends Happening {
  kind: 'goal';
  /** What it added to the score. */
  reward: number;
}

export type Event =
  | ReturnEvent
  | GoalEvent
  | { kind: 'matchStart' | 'matchPoint' | 'serveWarning' | 'serve' }
  | { kind: 'matchEnd'; seat: Seat; reward: number }
  | ({ kind: 'wall' | 'pickupAppear' } & Point)
  | ({ kind: 'block' } & Happening)
  | ({ kind: 'pickup'; pickup: PickupKind } & Happening);
