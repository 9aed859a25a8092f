import type { Camera } from '../engine/render/camera';
import type { Color } from '../engine/render/colors';
import type { Painter, Sprite } from '../engine/render/painter';
import type { Point } from '../engine/sim/body';

/** From a marker's centre to the edge, in world units: room for its arrow. */
const INSET = 34;
/** The Pause button reaches this far down, in CSS pixels, which on a short screen is past the strip. */
const PAUSE_BUTTON_BOTTOM = 46;

/**
 * Where the line from the field's centre to a point leaves the part of the field that is in full
 * view. Nothing if the point itself is in view.
 */
export function edgeToward(camera: Camera, { x, y }: Point): Point | undefined {
  const { frame, insets, scale } = camera;
  const hudBottom = insets.top > 0 ? PAUSE_BUTTON_BOTTOM : 0;
  const centreX = frame.x + frame.width / 2;
  const centreY = frame.y + frame.height / 2;
  const offsetX = camera.screenX(x, y) - centreX;
  const offsetY = camera.screenY(x, y) - centreY;
  const roomX = frame.width / 2;
  const roomY = offsetY < 0 ? centreY - Math.max(frame.y, hudBottom) : frame.height / 2;
  if (Math.abs(offsetX) < roomX && Math.abs(offsetY) < roomY) return undefined;
  const share = Math.min(
    (roomX - INSET * scale) / Math.abs(offsetX),
    (roomY - INSET * scale) / Math.abs(offsetY),
  );
  const edgeX = centreX + offsetX * share;
  const edgeY = centreY + offsetY * share;
  return { x: camera.worldX(edgeX, edgeY), y: camera.worldY(edgeX, edgeY) };
}

/** For a thing that is out of view: its picture in a ring at the edge, with an arrow that points to it. */
export function drawEdgeMarker(
  painter: Painter,
  target: Point,
  picture: Sprite,
  color: Color,
  scale: number,
): void {
  const edge = edgeToward(painter.camera, target);
  if (!edge) return;
  const { context } = painter;
  painter.place(edge.x, edge.y, Math.atan2(target.y - edge.y, target.x - edge.x), scale);
  painter.strokeWith(color, 2);
  painter.ring(0, 0, 17);
  painter.fillWith(color);
  context.beginPath();
  context.moveTo(30, 0);
  context.lineTo(16, 9);
  context.lineTo(16, -9);
  context.fill();
  painter.upright(edge.x, edge.y, scale);
  painter.stamp(picture, 0, 0, 1, 30 / picture.width);
  painter.world();
}
