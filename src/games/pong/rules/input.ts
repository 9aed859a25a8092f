/** How one player moves a paddle along y. */
export interface SeatInput {
  /** A finger's or a mouse's travel, in world units. It has no speed limit. */
  drag: number;
  /** A key or a stick, from -1 to 1 of the top speed. */
  push: number;
  /** A forward flick, or the smash key, in this tick. */
  isFlicking: boolean;
}

/** By seat. The computer's seat ignores its input. */
export type Input = readonly [SeatInput, SeatInput];

export function createInput(): Input {
  return [
    { drag: 0, push: 0, isFlicking: false },
    { drag: 0, push: 0, isFlicking: false },
  ];
}
