import type { Point } from '../sim/body';
import type { Finger } from './finger';
import type { Zone } from './zone';

/** A player who changes thumbs has both down for less than this. */
const OVERLAP_MS = 200;
/** A touch that lasts longer than this is not a tap. */
const TAP_MS = 300;

/** The fingers that landed in one zone. It decides which of them, the driver, the zone follows. */
export class FingerGroup {
  private driver: Finger | undefined;
  private readonly others = new Set<Finger>();

  constructor(readonly zone: Zone) {}

  has(finger: Finger): boolean {
    return finger === this.driver || this.others.has(finger);
  }

  land(finger: Finger): void {
    // Which of two still fingers is the palm is not known yet, so the newcomer's press counts.
    if (!this.driver?.isMoving(finger.landedMs)) this.zone.wasPressed = true;
    this.add(finger);
  }

  /** Takes in a finger that is already down, with no press. */
  add(finger: Finger): void {
    if (this.driver || finger.isPalm) this.others.add(finger);
    else this.follow(finger, finger.position);
  }

  move(finger: Finger, position: Point, nowMs: number): void {
    const strideStart = finger.moveTo(position, nowMs);
    if (finger === this.driver) {
      this.zone.move(position.x, position.y);
      if (strideStart) this.markPalms(nowMs);
    } else if (strideStart) {
      this.takeOver(finger, strideStart, nowMs);
    }
  }

  lift(finger: Finger, nowMs: number): void {
    if (finger === this.driver) this.liftDriver(finger, nowMs);
    else this.liftOther(finger, nowMs);
  }

  /** Forgets a finger without a lift. */
  remove(finger: Finger): void {
    this.others.delete(finger);
    if (finger !== this.driver) return;
    this.driver = undefined;
    this.zone.release();
  }

  /** Lets go of the zone without a lift. Returns the driver, which keeps the zone's anchor. */
  disband(): Finger | undefined {
    const { driver, zone } = this;
    if (driver) driver.anchor = { ...zone.anchor };
    // Otherwise a palm would inherit the zone from a thumb that lifts during a pause.
    for (const other of this.others) other.markAsPalm();
    zone.release();
    zone.endTick();
    return driver;
  }

  /** Makes a finger the driver, and gives the zone its travel since `from`. */
  private follow(finger: Finger, from: Point): void {
    if (this.driver) {
      this.driver.markAsPalm();
      this.others.add(this.driver);
    }
    this.others.delete(finger);
    this.driver = finger;
    finger.isPalm = false;
    this.zone.hold(from.x, from.y, finger.anchor);
    this.zone.move(finger.position.x, finger.position.y);
  }

  private takeOver(finger: Finger, strideStart: Point, nowMs: number): void {
    const { driver } = this;
    const haveBothMoved = driver !== undefined && driver.lastStrideMs > finger.landedMs;
    if (haveBothMoved && driver.isMoving(nowMs)) return;
    // Travel made while the driver was moving too would count twice.
    this.follow(finger, haveBothMoved || finger.isPalm ? strideStart : finger.anchor);
  }

  private markPalms(nowMs: number): void {
    for (const other of this.others) {
      const isResting = !other.hasMoved && nowMs - other.landedMs > OVERLAP_MS;
      if (isResting && !other.isPalm) other.markAsPalm();
    }
  }

  private liftDriver(driver: Finger, nowMs: number): void {
    this.remove(driver);
    const next = [...this.others].find((other) => isNextThumb(other, driver, nowMs));
    if (next) this.follow(next, next.position);
    else this.endGesture();
  }

  private liftOther(finger: Finger, nowMs: number): void {
    this.others.delete(finger);
    const { driver, zone } = this;
    if (finger.isPalm || finger.hasMoved) return;
    if (driver?.hasMoved) {
      // A driver that has moved is a thumb, so it keeps the zone through another finger's tap.
      if (nowMs - finger.landedMs < TAP_MS && !driver.isMoving(nowMs)) zone.wasLifted = true;
      return;
    }
    // The driver lay still from this finger's landing to its lift, so the driver is the palm.
    this.follow(finger, finger.anchor);
    this.remove(finger);
    this.endGesture();
  }

  private endGesture(): void {
    this.zone.lift();
    for (const other of this.others) other.markAsPalm();
  }
}

/** Whether a finger carries on from a driver that lifts, as when a player changes thumbs. */
function isNextThumb(finger: Finger, driver: Finger, nowMs: number): boolean {
  if (finger.isMoving(nowMs)) return true;
  const hasJustLanded = nowMs - finger.landedMs < OVERLAP_MS;
  // A finger that landed together with the driver is the palm of the same hand.
  return hasJustLanded && !finger.isPalm && finger.landedMs - driver.landedMs > OVERLAP_MS;
}
