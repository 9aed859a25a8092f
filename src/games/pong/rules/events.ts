import type { RunStart } from '../../../contract/rules';
import type { Point } from '../../../engine/sim/body';
import type { PickupId } from '../content/pickups';
import type { Seat } from './state';

interface SeatEvent extends Point {
  /** Who did it, or gains by it. */
  seat: Seat;
}

export interface ReturnEvent extends SeatEvent {
  kind: 'return';
  heading: number;
  spin: number;
  isEdge: boolean;
  /** A counter is a smash that is met cleanly, and goes back faster. */
  shot: 'plain' | 'smash' | 'counter';
}

export interface GoalEvent extends SeatEvent {
  kind: 'goal';
  /** What it added to the score. */
  reward: number;
  isSmash: boolean;
}

export type ObstacleEvent =
  | ({ kind: 'bumper' | 'barrier' } & Point)
  | ({ kind: 'portal'; toY: number } & Point)
  | ({ kind: 'block' | 'brick' } & SeatEvent);

export type Event =
  | RunStart
  | ReturnEvent
  | GoalEvent
  | { kind: 'nextRung' | 'offer' | 'matchPoint' | 'serveWarning' | 'serve' | 'idleChange' }
  | { kind: 'matchEnd'; seat: Seat; reward: number }
  | ({ kind: 'wall' | 'pickupAppear' } & Point)
  | ObstacleEvent
  | ({ kind: 'charge' | 'flick' } & SeatEvent)
  | ({ kind: 'pickup'; pickup: PickupId } & SeatEvent);
