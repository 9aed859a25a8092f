// Where the sticks and buttons lie, in the stage's CSS pixels.
import type { Preferences } from '../../../contract/controls';
import { STICK_RADIUS, Thumbstick } from '../../../engine/input/thumbstick';
import { Zone, type Area } from '../../../engine/input/zone';
import type { Camera } from '../../../engine/render/camera';
import type { Point } from '../../../engine/sim/body';
import { magnitude } from '../../../engine/sim/math';
import type { Scheme } from '../schemes';
import type { Cursor } from './cursor';

export const JUMP_RADIUS = 24;
/** Edge swipes start within 24 px. */
const MARGIN = 28;
/** The far player's stick must clear the score and Pause. */
const HUD_HEIGHT = 56;
const JUMP_GAP = 34;

/** A stick that also tells the cursor where a mouse is. */
class Stick extends Thumbstick {
  cursor: Cursor | undefined;

  override hover(x: number, y: number): void {
    this.cursor?.hover(x, y);
  }
}

export interface Button {
  zone: Zone;
  centre: Point;
}

/** One player's touch controls. */
export interface TouchLayout {
  move: Stick;
  /** The second thumb's: it aims in the twin-stick scheme, and is only a button in classic. */
  action: Stick | undefined;
  jump: Button;
}

/** A corner of the field, by the side of its centre that it lies on: -1 or 1 on each axis. */
type Corner = Point;

function createStick(camera: Camera, corner: Corner, area: Area, seat: number): Stick {
  const { x, y, width, height } = camera.frame;
  const stick = new Stick(area, seat);
  // Hands hold a tablet farther from its corners.
  const inset = STICK_RADIUS + Math.max(MARGIN, Math.min(width, height) * 0.075);
  stick.home.x = x + width / 2 + corner.x * (width / 2 - inset);
  stick.home.y = corner.y > 0 ? y + height - inset - 8 : y + inset + HUD_HEIGHT;
  return stick;
}

/** Beside a stick and within its thumb's reach, so that hyperspace needs no third finger. */
function createJump(camera: Camera, corner: Corner, { home, seat }: Stick): Button {
  const toMiddle = Math.abs(camera.frame.x + camera.frame.width / 2 - home.x);
  const centre = {
    x: home.x - corner.x * Math.min(STICK_RADIUS + JUMP_GAP + JUMP_RADIUS, toMiddle),
    y: home.y + corner.y * (STICK_RADIUS - JUMP_RADIUS + 8),
  };
  const area: Area = (x, y) => magnitude(x - centre.x, y - centre.y) < JUMP_RADIUS + 8;
  return { zone: new Zone(area, seat), centre };
}

function halfOf({ frame }: Camera, sideX: number, sideY: number): Area {
  return (x, y) =>
    (x - frame.x - frame.width / 2) * sideX + (y - frame.y - frame.height / 2) * sideY >= 0;
}

/** 1 if the stronger hand is on the right, -1 if on the left. */
export function strongSide(preferences: Preferences): number {
  return preferences.isLeftHanded ? -1 : 1;
}

export function layOutSolo(camera: Camera, scheme: Scheme, side: number): TouchLayout {
  const strong = { x: side, y: 1 };
  if (scheme === 'thumb') {
    const move = createStick(camera, strong, () => true, 0);
    return { move, action: undefined, jump: createJump(camera, strong, move) };
  }
  const move = createStick(camera, { x: -side, y: 1 }, halfOf(camera, -side, 0), 0);
  const action = createStick(camera, strong, halfOf(camera, side, 0), 0);
  return { move, action, jump: createJump(camera, strong, action) };
}

/** Two players sit side by side at a wide screen, and at the two ends of an upright one. */
export function layOutCoop(camera: Camera, seat: number, side: number): TouchLayout {
  const end = seat === 0 ? -1 : 1;
  const corner = camera.isTurned ? { x: -end * side, y: -end } : { x: end, y: 1 };
  const area = camera.isTurned ? halfOf(camera, 0, -end) : halfOf(camera, end, 0);
  const move = createStick(camera, corner, area, seat);
  return { move, action: undefined, jump: createJump(camera, corner, move) };
}
