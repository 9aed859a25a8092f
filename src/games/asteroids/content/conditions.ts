import type { RaiderKind } from './raiders';
import type { Hazard, SectorId } from './sectors';

/** All that a daily's twist can change in the rules. They read these, and never a twist's id. */
export interface Conditions {
  /** The run stays in this sector. With none, it goes through them all. */
  sector?: SectorId;
  /** Takes the place of the sector's own, and is there from the first round. */
  hazard?: Hazard;
  /** Every raider is of this kind. */
  only?: RaiderKind;
  /** These multiply a round's rocks, their speed, its raiders, the chance of a pickup, and gravity. */
  rockScale: number;
  speedScale: number;
  raiderScale: number;
  dropScale: number;
  pullScale: number;
}

export const USUAL: Conditions = {
  rockScale: 1,
  speedScale: 1,
  raiderScale: 1,
  dropScale: 1,
  pullScale: 1,
};
