import { rememberPosition, type Body, type Point, type Size } from './body';
import { angleBetween, magnitude } from './math';
import { atan2, cos, power, sin } from './portable';
import { TICK_SECONDS } from './time';
import { wrapBody, wrappedDelta } from './wrap';

export interface Missile extends Body {
  heading: number;
  fuelTicks: number;
  /** Close to its target, and so flying faster. */
  isLocked: boolean;
}

export interface MissileTuning {
  speed: number;
  lockedSpeed: number;
  lockRadius: number;
  hitRadius: number;
  /** The share of the angle to the target that it turns by in 1/60 s. */
  turnShare: number;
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

export function headingTo(from: Point, target: Point, field: Size, tuning: MissileTuning): number {
  return atan2(
    offsetTo(from.y, target.y, field.height, tuning),
    offsetTo(from.x, target.x, field.width, tuning),
  );
}

export function createMissile({ x, y }: Point, heading: number, fuelTicks: number): Missile {
  return { x, y, previousX: x, previousY: y, heading, fuelTicks, isLocked: false };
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

  const distance = magnitude(
    offsetTo(missile.x, target.x, field.width, tuning),
    offsetTo(missile.y, target.y, field.height, tuning),
  );
  if (distance <= tuning.hitRadius) return 'hit';

  missile.isLocked = distance < tuning.lockRadius;
  const stride = (missile.isLocked ? tuning.lockedSpeed : tuning.speed) * TICK_SECONDS;
  const cruisingShare = 1 - power(1 - tuning.turnShare, 60 * TICK_SECONDS);
  const lockedShare = missile.isLocked ? Math.min(1, (LOCKED_TURN_GAIN * stride) / distance) : 0;
  const turn = angleBetween(missile.heading, headingTo(missile, target, field, tuning));
  missile.heading += turn * Math.max(cruisingShare, lockedShare);
  missile.x += cos(missile.heading) * stride;
  missile.y += sin(missile.heading) * stride;

  if (tuning.wraps) wrapBody(missile, field);
  const isOnField =
    missile.x >= 0 && missile.x <= field.width && missile.y >= 0 && missile.y <= field.height;
  return isOnField ? 'flying' : 'spent';
}
