export interface Input {
  /** Moves the paddle at once, by any number of world units. */
  drag: number;
  /** Keys and sticks, from -1 to 1. */
  steer: number;
  isServing: boolean;
  /** A finger or the serve button is down. It draws a perk's token to the paddle. */
  isHolding: boolean;
}
