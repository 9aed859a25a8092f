import type { Camera } from '../render/camera';
import { Zone } from './zone';

/** Adds up a finger's travel, in CSS pixels, until a tick takes it. */
export class DragZone extends Zone {
  dragX = 0;
  dragY = 0;
  /** A mouse has moved to (x, y) since the last tick, with no button down. */
  wasHovered = false;

  override move(x: number, y: number): void {
    this.dragX += x - this.x;
    this.dragY += y - this.y;
    super.move(x, y);
  }

  override hover(x: number, y: number): void {
    this.wasHovered = true;
    super.move(x, y);
  }

  override endTick(): void {
    super.endTick();
    this.dragX = this.dragY = 0;
    this.wasHovered = false;
  }
}

/**
 * How far a paddle should move along a world axis, in world units: to a hovering mouse, or by a
 * finger's travel times `gain`.
 */
export function dragTravel(
  zone: DragZone,
  camera: Camera,
  axis: 'x' | 'y',
  paddlePosition: number,
  gain: number,
): number {
  const toWorld = axis === 'x' ? 'worldX' : 'worldY';
  const pointer = camera[toWorld](zone.x, zone.y);
  if (zone.wasHovered) return pointer - paddlePosition;
  return (pointer - camera[toWorld](zone.x - zone.dragX, zone.y - zone.dragY)) * gain;
}
