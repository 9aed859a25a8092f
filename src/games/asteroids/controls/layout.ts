// Where the sticks, buttons and badges lie, in the stage's CSS pixels: all within the field's insets.
import type { Preferences } from '../../../contract/controls';
import { STICK_RADIUS, Thumbstick } from '../../../engine/input/thumbstick';
import { Zone, type Area } from '../../../engine/input/zone';
import type { Camera } from '../../../engine/render/camera';
import type { Point } from '../../../engine/sim/body';
import { magnitude } from '../../../engine/sim/math';
import { isTablet } from '../rules/arena';
import type { Scheme } from '../schemes';
import type { Cursor } from './cursor';

export const JUMP_RADIUS = 24;
/** Edge swipes start within 24 px. */
const MARGIN = 26;
const JUMP_GAP = 14;
/** In a grip, the button leaves room for the stick's hint below it. */
const JUMP_RISE = 120;
const TRAY = { step: 20, wideStep: 26, tabletZoom: 1.25 };

/** A stick that also tells the cursor where a mouse is. */
class Stick extends Thumbstick {
  cursor: Cursor | undefined;

  override hover(x: number, y: number): void {
    this.cursor?.hover(x, y);
  }
}

interface Button {
  zone: Zone;
  centre: Point;
}

/** Badges, by the centre of the row of upgrade slots. */
interface Tray extends Point {
  step: number;
  /** Whether powers have room at the ends of that row. Otherwise they go below it. */
  isWide: boolean;
}

/** One player's touch controls. */
export interface TouchLayout {
  move: Stick;
  /** The second thumb's: it aims in the twin-stick scheme, and is only a button in classic. */
  action: Stick | undefined;
  jump: Button;
  tray: Tray;
  /** For the player at the far end of an upright screen. */
  isFlipped: boolean;
}

/** A corner of the screen, by the side of its centre that it lies on: -1 or 1 on each axis. */
type Corner = Point;

function createTray(camera: Camera, centre: Point, isWide: boolean): Tray {
  const zoom = isTablet(camera.screen) ? TRAY.tabletZoom : 1;
  return { ...centre, step: (isWide ? TRAY.wideStep : TRAY.step) * zoom, isWide };
}

function createStick(camera: Camera, corner: Corner, area: Area, seat: number): Stick {
  const { screen, insets } = camera;
  const stick = new Stick(area, seat);
  // Hands hold a tablet farther from its corners.
  const inset = STICK_RADIUS + MARGIN * (isTablet(screen) ? 2 : 1);
  stick.home.x = screen.width / 2 + corner.x * (screen.width / 2 - inset);
  stick.home.y = corner.y > 0 ? screen.height - inset : insets.top - (insets.bottom - inset);
  return stick;
}

/** Within its thumb's reach, so that hyperspace needs no third finger: beside the stick, or above it. */
function createJump({ screen, isTurned }: Camera, corner: Corner, { home, seat }: Stick): Button {
  const aside = Math.min(
    STICK_RADIUS + JUMP_GAP + JUMP_RADIUS,
    Math.abs(screen.width / 2 - home.x),
  );
  const centre = isTurned
    ? { x: home.x - corner.x * aside, y: home.y + corner.y * (STICK_RADIUS - JUMP_RADIUS) }
    : { x: home.x, y: home.y - JUMP_RISE };
  const area: Area = (x, y) => magnitude(x - centre.x, y - centre.y) < JUMP_RADIUS + 8;
  return { zone: new Zone(area, seat), centre };
}

/** At the top of a grip, under the HUD and its buttons. */
function gripTray(camera: Camera, side: number): Tray {
  const { screen, insets } = camera;
  const x = screen.width / 2 + (side * (screen.width - insets.left)) / 2;
  return createTray(camera, { x, y: insets.top + 28 }, false);
}

function halfOf({ screen }: Camera, sideX: number, sideY: number): Area {
  return (x, y) => (x - screen.width / 2) * sideX + (y - screen.height / 2) * sideY >= 0;
}

/** 1 if the stronger hand is on the right, -1 if on the left. */
export function strongSide(preferences: Preferences): number {
  return preferences.isLeftHanded ? -1 : 1;
}

export function layOutSolo(camera: Camera, scheme: Scheme, side: number): TouchLayout {
  const { screen, insets, isTurned } = camera;
  const strong = { x: side, y: 1 };
  const tray = isTurned
    ? createTray(camera, { x: screen.width / 2, y: screen.height - insets.bottom + 18 }, true)
    : gripTray(camera, -side);
  if (scheme === 'thumb') {
    const move = createStick(camera, strong, () => true, 0);
    return {
      move,
      action: undefined,
      jump: createJump(camera, strong, move),
      tray,
      isFlipped: false,
    };
  }
  const move = createStick(camera, { x: -side, y: 1 }, halfOf(camera, -side, 0), 0);
  const action = createStick(camera, strong, halfOf(camera, side, 0), 0);
  return { move, action, jump: createJump(camera, strong, action), tray, isFlipped: false };
}

/** Two players sit side by side at a wide screen, and at the two ends of an upright one. */
export function layOutCoop(camera: Camera, seat: number, side: number): TouchLayout {
  const { screen, isTurned } = camera;
  const end = seat === 0 ? -1 : 1;
  const corner = isTurned ? { x: -end * side, y: -end } : { x: end, y: 1 };
  const area = isTurned ? halfOf(camera, 0, -end) : halfOf(camera, end, 0);
  const move = createStick(camera, corner, area, seat);
  const tray = gripTray(camera, end);
  // Upright, it lies across the deck from the stick.
  if (isTurned)
    Object.assign(tray, { x: screen.width - move.home.x, y: move.home.y - corner.y * 30 });
  return {
    move,
    action: undefined,
    jump: createJump(camera, corner, move),
    tray,
    isFlipped: isTurned && seat === 1,
  };
}
