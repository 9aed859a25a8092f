import { distanceBetween, type Point } from '../sim/body';
import { lerp } from '../sim/math';

/** A stride is a deliberate move, and is at least this long. A resting palm jitters by less. */
const STRIDE_PIXELS = 12;
/** Movement slower than this is creep, and never adds up to a stride. */
const CREEP_PIXELS_PER_SECOND = 20;
/** A finger that has rested while another played must move more briskly to be believed. */
const PALM_CREEP_PIXELS_PER_SECOND = 80;
/** A finger counts as moving for this long after a stride. */
const MOVING_MS = 120;

/** One pointer that is down. It tells deliberate strides from a palm's jitter and creep. */
export class Finger {
  position: Point;
  /** Where its present gesture began. */
  anchor: Point;
  /** Where its next stride is measured from. This trails the finger at the speed of creep. */
  restPoint: Point;
  lastStrideMs = -Infinity;
  /** It has rested while another finger played. */
  isPalm = false;
  private lastEventMs: number;

  constructor(
    readonly landing: Point,
    readonly landedMs: number,
  ) {
    this.position = this.anchor = this.restPoint = landing;
    this.lastEventMs = landedMs;
  }

  get hasMoved(): boolean {
    return this.lastStrideMs > -Infinity;
  }

  isMoving(nowMs: number): boolean {
    return nowMs - this.lastStrideMs < MOVING_MS;
  }

  /** Returns where the stride began, if this move completes one. */
  moveTo(position: Point, nowMs: number): Point | undefined {
    this.discountCreep(nowMs);
    this.position = position;
    const strideStart = this.restPoint;
    if (distanceBetween(strideStart, position) < STRIDE_PIXELS) return undefined;
    this.restPoint = position;
    this.lastStrideMs = nowMs;
    return strideStart;
  }

  markAsPalm(): void {
    this.isPalm = true;
    this.anchor = this.restPoint = this.position;
    this.lastStrideMs = -Infinity;
  }

  private discountCreep(nowMs: number): void {
    const { restPoint, position } = this;
    const speed = this.isPalm ? PALM_CREEP_PIXELS_PER_SECOND : CREEP_PIXELS_PER_SECOND;
    const creep = (speed * (nowMs - this.lastEventMs)) / 1000;
    const gap = distanceBetween(restPoint, position);
    const share = gap > creep ? creep / gap : 1;
    this.restPoint = {
      x: lerp(restPoint.x, position.x, share),
      y: lerp(restPoint.y, position.y, share),
    };
    this.lastEventMs = nowMs;
    // Creep is no part of a gesture: it would come out as a jump when the finger takes a zone.
    const hasCrept =
      !this.hasMoved && distanceBetween(this.anchor, this.restPoint) > 2 * STRIDE_PIXELS;
    if (hasCrept) this.anchor = this.restPoint;
  }
}
