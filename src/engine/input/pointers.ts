import type { Point } from '../sim/body';
import type { Zone } from './zone';

/** Keeps a touch from the browser's own gestures. During a scroll it is too late, and an error. */
export function claimTouch(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

/** Hands each finger to the first zone that contains it, and keeps it there until it lifts. */
export class Pointers {
  zones: readonly Zone[] = [];
  private readonly owners = new Map<number, Zone>();
  /** Palms and extra fingers: they get nothing until they lift, even once a zone is free. */
  private readonly refused = new Set<number>();

  /** `origin` is the stage's top-left corner in the viewport. */
  constructor(private readonly origin: Point) {}

  listen(surface: HTMLElement, signal: AbortSignal): void {
    surface.addEventListener(
      'pointerdown',
      (event) => {
        surface.setPointerCapture(event.pointerId);
        this.land(event);
      },
      { signal },
    );
    surface.addEventListener('pointermove', (event) => this.move(event), { signal });
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
      surface.addEventListener(type, (event) => this.release(event.pointerId), { signal });
    }
    // iOS starts its loupe and double-tap zoom from `touchstart`, whatever `touch-action` says.
    surface.addEventListener('touchstart', claimTouch, {
      signal,
      passive: false,
    });
  }

  endTick(): void {
    for (let index = 0; index < this.zones.length; index++) this.zones[index]?.endTick();
  }

  /** Lets go of every finger, without the lift that would serve a ball. */
  clear(): void {
    for (const pointerId of this.owners.keys()) this.release(pointerId);
    this.endTick();
  }

  private zoneAt(x: number, y: number): Zone | undefined {
    return this.zones.find((zone) => zone.contains(x, y));
  }

  private land(event: PointerEvent): void {
    const x = event.clientX - this.origin.x;
    const y = event.clientY - this.origin.y;
    const zone = this.zoneAt(x, y);
    if (!zone || zone.isHeld) {
      this.refused.add(event.pointerId);
    } else {
      this.owners.set(event.pointerId, zone);
      zone.press(x, y);
    }
  }

  private move(event: PointerEvent): void {
    const x = event.clientX - this.origin.x;
    const y = event.clientY - this.origin.y;
    const owner = this.owners.get(event.pointerId);
    if (owner) return owner.move(x, y);
    if (this.refused.has(event.pointerId)) return;
    // A thumb that was already down when play began, as during a count-in, takes a free zone.
    if (event.buttons) return this.land(event);
    const zone = this.zoneAt(x, y);
    if (zone && !zone.isHeld) zone.hover(x, y);
  }

  private release(pointerId: number): void {
    this.owners.get(pointerId)?.lift();
    this.owners.delete(pointerId);
    this.refused.delete(pointerId);
  }
}
