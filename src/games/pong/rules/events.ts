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
  isSmash: boolean;
}

export interface GoalEvent extends SeatEvent {
  kind: 'goal';
  /** What it added to the score. */
  reward: number;
}

export type Event =
  | RunStart
  | ReturnEvent
  | GoalEvent
  | { kind: 'nextRung' | 'matchPoint' | 'serveWarning' | 'serve' }
  | { kind: 'matchEnd'; seat: Seat; reward: number }
  | ({ kind: 'wall' | 'pickupAppear' } & Point)
  | ({ kind: 'block' } & SeatEvent)
  | ({ kind: 'pickup'; pickup: PickupId } & SeatEvent);
