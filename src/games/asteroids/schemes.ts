// What thumbs mean in each touch scheme. People and the bot both fly through these.
import { clamp } from '../../engine/sim/math';
import type { Pilot } from './rules/input';

export const SCHEMES = ['twin', 'classic', 'thumb'] as const;
export type Scheme = (typeof SCHEMES)[number];

/** A stick's push: an angle in the world, and a strength from 0 to 1. */
export interface Push {
  angle: number;
  strength: number;
}

/** With one stick, a push up to this strength only turns the ship, so that it can aim at rest. */
export const TURN_ONLY_STRENGTH = 0.6;

/** One stick flies the ship where it points; the other aims and fires. */
export function flyWithTwoSticks(pilot: Pilot, move: Push, aim: Push): void {
  const isMoving = move.strength > 0;
  pilot.isFiring = aim.strength > 0;
  pilot.isAssisted = false;
  pilot.thrust = move.strength;
  pilot.course = isMoving ? move.angle : undefined;
  pilot.facing = pilot.isFiring ? aim.angle : pilot.course;
}

/** One stick turns the ship and, pushed farther, drives it. */
export function flyWithOneStick(pilot: Pilot, move: Push, isFiring: boolean): void {
  pilot.isFiring = isFiring;
  pilot.isAssisted = true;
  pilot.thrust = clamp((move.strength - TURN_ONLY_STRENGTH) / (1 - TURN_ONLY_STRENGTH), 0, 1);
  pilot.course = pilot.facing = move.strength > 0 ? move.angle : undefined;
}
