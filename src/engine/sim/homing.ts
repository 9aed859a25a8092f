import { rememberPosition, type Body, type Point, type Size } from './body';
import { angleBetween, clamp, magnitude } from './math';
import { atan2, cos, power, sin } from './portable';
import { TICK_SECONDS } from './time';
import { wrapBody, wrappedDelta } from './wrap';

export interface Missile extends Body {
  heading: number;
  fuelTicks: number;
  /** Close to its target, and so flying faster. */
  isLocked: boolean;
}

/** How a missile steers. Speeds are in units a second. */
export interface Homing {
  speed: number;
  lockedSpeed: number;
  lockRadius: number;
  /** The share of the angle to the target that it turns by in 1/60 s. */
  turnShare: number;
  /** Its tightest turn, for a missile that can be dodged. */
  turnRadius?: number;
}

export interface MissileTuning extends Homing {
  hitRadius: number;
  /** Whether the field wraps. Off a field that does not, a missile is spent. */
  wraps: boolean;
}

type MissileFate = 'flying' | 'hit' | 'spent';

/**
 * The line to a target swings at no more than speed / distance times the angle off it. A locked
 * missile turns this many times faster than that, so it spirals in and can never orbit.
 */
const LOCKED_TURN_GAIN = 3;

function offsetTo(from: number, to: number, span: number, tuning: MissileTuning): number {
  return tuning.wraps ? wrappedDelta(from, to, span) : to - from;
}

export function createMissile({ x, y }: Point, heading: number, fuelTicks: number): Missile {
  return { x, y, previousX: x, previousY: y, heading, fuelTicks, isLocked: false };
}

/** Turns towards a target that lies so far off, and moves on by one tick. */
export function homeIn(missile: Missile, offsetX: number, offsetY: number, homing: Homing): void {
  const { turnRadius } = homing;
  const distance = magnitude(offsetX, offsetY);
  missile.isLocked = distance < homing.lockRadius;
  const stride = (missile.isLocked ? homing.lockedSpeed : homing.speed) * TICK_SECONDS;
  const cruisingShare = 1 - power(1 - homing.turnShare, 60 * TICK_SECONDS);
  const lockedShare = missile.isLocked ? Math.min(1, (LOCKED_TURN_GAIN * stride) / distance) : 0;
  const angleOff = angleBetween(missile.heading, atan2(offsetY, offsetX));
  const turn = angleOff * Math.max(cruisingShare, lockedShare);
  if (!turnRadius) missile.heading += turn;
  else if (!wouldOrbit(distance, Math.abs(angleOff), turnRadius)) {
    missile.heading += clamp(turn, -stride / turnRadius, stride / turnRadius);
  }
  missile.x += cos(missile.heading) * stride;
  missile.y += sin(missile.heading) * stride;
}

/** A target that it has passed, inside its tightest turn, could only be circled: it flies on, then turns. */
function wouldOrbit(distance: number, angleOff: number, turnRadius: number): boolean {
  return angleOff > Math.PI / 2 && distance < 2 * turnRadius * sin(angleOff);
}

/** Flies one tick. The caller picks the target, and a new one when that dies. */
export function flyMissile(
  missile: Missile,
  target: Point | undefined,
  field: Size,
  tuning: MissileTuning,
): MissileFate {
  rememberPosition(missile);
  if (!target || missile.fuelTicks === 0) return 'spent';
  missile.fuelTicks--;

  const offsetX = offsetTo(missile.x, target.x, field.width, tuning);
  const offsetY = offsetTo(missile.y, target.y, field.height, tuning);
  if (magnitude(offsetX, offsetY) <= tuning.hitRadius) return 'hit';
  homeIn(missile, offsetX, offsetY, tuning);

  if (tuning.wraps) wrapBody(missile, field);
  const isOnField =
    missile.x >= 0 && missile.x <= field.width && missile.y >= 0 && missile.y <= field.height;
  return isOnField ? 'flying' : 'spent';
}
