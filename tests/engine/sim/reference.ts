// Slow, obvious geometry for the fast versions to agree with. It shares no code with them.
import fc from 'fast-check';

export const FIELD = { width: 400, height: 300 };

/** Evenly spread, unlike `fc.double`, which favours tiny numbers and exact ties. */
export const between = (least: number, most: number) =>
  fc
    .noBias(fc.integer({ min: 0, max: 1e6 }))
    .map((share) => least + ((most - least) * share) / 1e6);

/** Spiky and concave, as well as round. */
export const anyCorners = fc
  .tuple(between(0.15, 1), fc.array(between(10, 60), { minLength: 3, maxLength: 14 }))
  .map(([scale, radii]) =>
    radii.map((radius, index) => ({
      x: Math.cos((index / radii.length) * 2 * Math.PI) * radius * scale,
      y: Math.sin((index / radii.length) * 2 * Math.PI) * radius * scale,
    })),
  );

export function poseAt(x: number, y: number, heading = 0, moveX = 0, moveY = 0) {
  return { x, y, previousX: x - moveX, previousY: y - moveY, heading };
}

/** Near the field's corner, on any side of it, so that most pairs meet across an edge. */
export const anyPose = (mostMove: number) =>
  fc
    .tuple(between(-45, 45), between(-45, 45), between(-7, 7), between(-1, 1), between(-1, 1))
    .map(([x, y, heading, moveX, moveY]) =>
      poseAt(
        (x + FIELD.width) % FIELD.width,
        (y + FIELD.height) % FIELD.height,
        heading,
        moveX * mostMove,
        moveY * mostMove,
      ),
    );

export function nineCopies(corners, { x, y, heading }) {
  return [-1, 0, 1].flatMap((column) =>
    [-1, 0, 1].map((row) =>
      corners.map((corner) => {
        const angle = Math.atan2(corner.y, corner.x) + heading;
        const radius = Math.hypot(corner.x, corner.y);
        return {
          x: x + column * FIELD.width + Math.cos(angle) * radius,
          y: y + row * FIELD.height + Math.sin(angle) * radius,
        };
      }),
    ),
  );
}

export const edgesOf = (corners) =>
  corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);

const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

export const segmentsCross = ([a, b], [c, d]) =>
  turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;

/** The share of the way along the first segment at which it crosses the second. */
export const crossingShare = ([a, b], [c, d]) => turn(c, d, a) / (turn(c, d, a) - turn(c, d, b));

/** Seen from inside, the edges sweep out a whole turn. */
export function isInside(point, corners) {
  let swept = 0;
  for (const [a, b] of edgesOf(corners)) {
    const dot = (a.x - point.x) * (b.x - point.x) + (a.y - point.y) * (b.y - point.y);
    swept += Math.atan2(turn(point, a, b), dot);
  }
  return Math.abs(swept) > Math.PI;
}
