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
