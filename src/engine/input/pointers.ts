import { distanceBetween, type Point } from '../sim/body';
import { Finger } from './finger';
import { FingerGroup } from './finger-group';
import type { Zone } from './zone';

/** A knock on the desk moves a mouse by less than this. */
const MOUSE_NUDGE_PIXELS = 40;

/** Keeps a touch from the browser's own gestures. During a scroll it is too late, and an error. */
export function claimTouch(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

/** Hands each finger to the first zone that contains it, and keeps it there until it lifts. */
export class Pointers {
  private currentZones: readonly Zone[] = [];
  /** One for each zone, or none while suspended. */
  private groups: FingerGroup[] = [];
  /** Every pointer that is down, by its id. */
  private readonly fingers = new Map<number, Finger>();
  /** The fingers that drove a zone when play was suspended. */
  private suspendedDrivers: Finger[] = [];
  private isIgnoringNudges = false;
  /** Where the mouse was when nudges began to be ignored, once that is known. */
  private nudgeStart: Point | undefined;
  private mousePosition: Point | undefined;

  /** `origin` is the stage's top-left corner in the viewport. */
  constructor(private readonly origin: Point) {}

  get zones(): readonly Zone[] {
    return this.currentZones;
  }

  /** Ends a suspension. Fingers that are down take their new zones with no press and no jump. */
  setZones(zones: readonly Zone[]): void {
    this.suspend();
    this.currentZones = zones;
    this.groups = zones.map((zone) => new FingerGroup(zone));
    const drivers = this.suspendedDrivers;
    const fingers = [...this.fingers.values()];
    // The first finger into a zone drives it, so those that drove before go first.
    fingers.sort((a, b) => Number(drivers.includes(b)) - Number(drivers.includes(a)));
    for (const finger of fingers) this.groupAt(finger.landing)?.add(finger);
    this.suspendedDrivers = [];
  }

  listen(surface: HTMLElement, signal: AbortSignal): void {
    surface.addEventListener(
      'pointerdown',
      (event) => {
        capturePointer(surface, event.pointerId);
        this.land(event);
      },
      { signal },
    );
    surface.addEventListener('pointermove', (event) => this.move(event), { signal });
    surface.addEventListener('lostpointercapture', (event) => this.cancel(event), { signal });
    // On the document, because a pointer that is not captured may lift over a dialog or the HUD.
    const page = surface.ownerDocument;
    page.addEventListener('pointerup', (event) => this.lift(event), { signal, capture: true });
    page.addEventListener('pointercancel', (event) => this.cancel(event), {
      signal,
      capture: true,
    });
    // iOS starts its loupe and double-tap zoom from `touchstart`, whatever `touch-action` says.
    surface.addEventListener('touchstart', claimTouch, { signal, passive: false });
  }

  endTick(): void {
    for (const zone of this.currentZones) zone.endTick();
  }

  /** Lets go of the zones, without a lift, until `setZones`. Fingers are still tracked. */
  suspend(): void {
    for (const group of this.groups) {
      const driver = group.disband();
      if (driver) this.suspendedDrivers.push(driver);
    }
    this.groups = [];
  }

  /** Forgets every finger, without a lift. For when the page may never hear of their lifts. */
  clear(): void {
    for (const finger of this.fingers.values()) this.groupOf(finger)?.remove(finger);
    this.fingers.clear();
    this.endTick();
  }

  /** Hovering counts again only once the mouse has gone a deliberate distance, or is clicked. */
  ignoreMouseNudges(): void {
    this.isIgnoringNudges = true;
    this.nudgeStart = this.mousePosition;
  }

  private positionOf(event: PointerEvent): Point {
    return { x: event.clientX - this.origin.x, y: event.clientY - this.origin.y };
  }

  private groupAt({ x, y }: Point): FingerGroup | undefined {
    return this.groups.find((group) => group.zone.contains(x, y));
  }

  private groupOf(finger: Finger): FingerGroup | undefined {
    return this.groups.find((group) => group.has(finger));
  }

  private track(event: PointerEvent): Finger {
    // A mouse keeps its id, so a lift that was missed would leave its old press behind.
    this.cancel(event);
    const finger = new Finger(this.positionOf(event), event.timeStamp);
    this.fingers.set(event.pointerId, finger);
    return finger;
  }

  private land(event: PointerEvent): void {
    const finger = this.track(event);
    if (event.pointerType === 'mouse' && this.isIgnoringNudges) {
      // A click is deliberate, and a zone may need the hover before it to know that it is a click.
      this.isIgnoringNudges = false;
      this.hover(finger.landing);
    }
    this.groupAt(finger.landing)?.land(finger);
  }

  private move(event: PointerEvent): void {
    const position = this.positionOf(event);
    const finger = this.fingers.get(event.pointerId);
    if (finger) {
      const group = this.groupOf(finger);
      if (group) group.move(finger, position, event.timeStamp);
      else finger.moveTo(position, event.timeStamp);
    } else if (event.buttons) {
      // It landed before the surface was listening, or was forgotten by `clear`.
      this.groupAt(position)?.add(this.track(event));
    } else {
      this.hover(position);
    }
  }

  private hover(position: Point): void {
    this.mousePosition = position;
    if (this.isIgnoringNudges) {
      this.nudgeStart ??= position;
      if (distanceBetween(this.nudgeStart, position) < MOUSE_NUDGE_PIXELS) return;
      this.isIgnoringNudges = false;
    }
    const zone = this.groupAt(position)?.zone;
    if (zone && !zone.isHeld) zone.hover(position.x, position.y);
  }

  private lift(event: PointerEvent): void {
    const finger = this.fingers.get(event.pointerId);
    if (!finger) return;
    // A drag moves the mouse without hovering, so the next nudge is measured from here.
    if (event.pointerType === 'mouse') this.mousePosition = this.nudgeStart = finger.position;
    this.groupOf(finger)?.lift(finger, event.timeStamp);
    this.fingers.delete(event.pointerId);
  }

  private cancel(event: PointerEvent): void {
    const finger = this.fingers.get(event.pointerId);
    if (finger) this.groupOf(finger)?.remove(finger);
    this.fingers.delete(event.pointerId);
  }
}

export function capturePointer(surface: HTMLElement, pointerId: number): void {
  try {
    surface.setPointerCapture(pointerId);
  } catch {
    // It throws for a pointer that has already gone. Touches are captured implicitly anyway.
  }
}
