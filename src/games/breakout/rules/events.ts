import type { RunStart } from '../../../contract/rules';
import type { Point } from '../../../engine/sim/body';
import type { PerkId } from '../content/perks';
import type { PickupId } from '../content/pickups';
import type { Brick } from './state';

/** An event whose only detail is where it happened. */
export interface PointEvent extends Point {
  kind:
    | 'serve'
    | 'return'
    | 'wall'
    | 'clang'
    | 'save'
    | 'ballLost'
    | 'lifeLost'
    | 'shot'
    | 'launch'
    | 'missileEnd'
    | 'blast'
    | 'unlock'
    | 'portal'
    | 'portalExit'
    | 'bumper'
    | 'regrow'
    | 'warning'
    | 'spit'
    | 'beam'
    | 'hurt'
    | 'bossDown'
    | 'coin'
    | 'coinLost';
}

export interface BrickEvent {
  kind: 'crack' | 'break';
  cell: number;
  brick: Brick;
  points: number;
}

export type Event =
  | RunStart
  | PointEvent
  | BrickEvent
  | { kind: 'pickup'; pickup: PickupId }
  | { kind: 'perk'; perk: PerkId }
  | { kind: 'cleared'; stars: number }
  | { kind: 'spark'; from: Point; to: Point }
  | { kind: 'comboEnd'; lost: number }
  | { kind: 'levelStart' | 'offer' | 'over' };

export function emit(events: Event[], kind: PointEvent['kind'], { x, y }: Point): void {
  events.push({ kind, x, y });
}
