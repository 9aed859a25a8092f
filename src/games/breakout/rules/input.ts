export interface Input {
  /** Moves the paddle at once, by any number of world units. */
  drag: number;
  /** Keys and sticks, from -1 to 1. */
  steer: number;
  isServing: boolean;
}
