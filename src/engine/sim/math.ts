export const FULL_TURN = Math.PI * 2;
export const DEGREE = Math.PI / 180;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** `Math.hypot` guards against overflow, which makes it allocate and run several times slower. */
export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The signed turn from one heading to another, the short way round. */
export function angleBetween(from: number, to: number): number {
  const turn = to - from;
  return turn - FULL_TURN * Math.round(turn / FULL_TURN);
}
