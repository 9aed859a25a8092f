/** How one player moves a paddle along y. */
interface SeatInput {
  /** A finger's or a mouse's travel, in world units. It has no speed limit. */
  drag: number;
  /** A key or a stick, from -1 to 1 of the top speed. */
  push: number;
}

/** By seat. The computer's seat ignores its input. */
export type Input = readonly [SeatInput, SeatInput];

export function createInput(): Input {
  return [
    { drag: 0, push: 0 },
    { drag: 0, push: 0 },
  ];
}
