/** What one player asks of a ship. Angles are headings in the world. */
export interface Pilot {
  /** Where a stick or a mouse points the nose. */
  facing: number | undefined;
  /** With no `facing`: -1, 0 or 1, as keys turn. */
  turn: number;
  /** From 0 to 1. */
  thrust: number;
  /** Which way to thrust, if not along the nose. */
  course: number | undefined;
  isFiring: boolean;
  /** One stick must both fly and aim, so its shots are helped towards a target. */
  isAssisted: boolean;
  isJumping: boolean;
}

/** A pilot for each seat. With one ship, the second is ignored. */
export type Input = readonly [Pilot, Pilot];

export function idlePilot(): Pilot {
  return {
    facing: undefined,
    turn: 0,
    thrust: 0,
    course: undefined,
    isFiring: false,
    isAssisted: false,
    isJumping: false,
  };
}

export function idleInput(): Input {
  return [idlePilot(), idlePilot()];
}
