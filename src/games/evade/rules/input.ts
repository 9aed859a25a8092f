export interface Input {
  /** From -1 to 1 of the plane's tightest turn. Clockwise is positive. */
  turn: number;
}
