// Words appear behind the plane, and cover neither it nor the markers round the edge.
import type { ViewContext } from '../../../contract/view';
import { pointAhead } from '../../../engine/sim/body';
import { clamp } from '../../../engine/sim/math';
import type { State } from '../rules/state';

/** Words go in rows this far behind the plane. Nearer the edge, they would scroll away unread. */
const ROW_GAP = 55;
/** How far in from the edges the markers reach. On a short screen the Pause button pushes them down. */
const MARKER_REACH = { x: 56, y: 86 };
/** From the plane's centre, the room that words need beside it, and above or below it. */
const PLANE_ROOM = { x: 40, y: 75 };

export function showPopup(
  { painter, effects }: ViewContext,
  plane: State['plane'],
  text: string,
  size = 20,
  row = 1,
): void {
  const { frame, scale } = painter.camera;
  const halfWidth = frame.width / scale / 2;
  const halfHeight = frame.height / scale / 2;
  // A home card is too low to keep clear of both, and there the plane matters more.
  const margin = { x: MARKER_REACH.x, y: clamp(halfHeight - PLANE_ROOM.y, 0, MARKER_REACH.y) };

  const width = painter.textWidth(text, size);
  const fitsBeside = PLANE_ROOM.x + width + margin.x <= halfWidth;
  const upOrDown = Math.sin(plane.heading) < 0 ? -Math.PI / 2 : Math.PI / 2;
  const heading = fitsBeside ? plane.heading : upOrDown;
  const { x, y } = pointAhead(plane, heading, -row * ROW_GAP);
  // Words are wide, so beside the plane they start at that distance instead of centring on it.
  const aside = (Math.cos(heading) * width) / 2;
  effects.popup(x - aside, y, 'ink', text, size, margin);
}
