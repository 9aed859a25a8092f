// The court's edges, the thumb zones, the safety floor, and the pickups and perks in hand.
import { drawTimer, expiryAlpha } from '../../../engine/render/badge';
import type { Painter } from '../../../engine/render/painter';
import type { Point } from '../../../engine/sim/body';
import { PERK_IDS } from '../content/perks';
import { PICKUP_IDS } from '../content/pickups';
import { centreX, floorY } from '../rules/court';
import { isOn } from '../rules/modifiers';
import { durationTicks } from '../rules/pickups';
import type { State } from '../rules/state';
import { PERK_BADGES, PICKUP_BADGES } from './badges';

const SLOT_SPACING = 34;
const SLOT_COUNT = 12;
/** A margin narrower than this is only a frame, not a place for a thumb. */
const THUMB_WIDTH = 90;

function drawMargins(painter: Painter, { court, field }: State): void {
  const { context } = painter;
  const floor = floorY(court);
  const right = court.left + court.width;
  const hasMargins = court.left > 0;
  painter.fillWith('ground', 0.4);
  context.fillRect(court.left, floor, court.width, field.height - floor);
  context.fillRect(court.left, 0, court.width, court.top);
  if (hasMargins) {
    context.fillRect(0, 0, court.left, field.height);
    context.fillRect(right, 0, court.left, field.height);
  }
  painter.fillWith('ink', 0.25);
  context.fillRect(court.left, court.top - 1.5, court.width, 1.5);
  if (hasMargins) {
    context.fillRect(court.left - 1.5, court.top - 1.5, 1.5, floor - court.top);
    context.fillRect(right, court.top - 1.5, 1.5, floor - court.top);
  }
  if (court.left > THUMB_WIDTH) {
    painter.pill(court.left / 2, court.paddleY, 64, 5);
    painter.pill(right + court.left / 2, court.paddleY, 64, 5);
  } else if (field.height - floor > THUMB_WIDTH) {
    painter.pill(centreX(court), (floor + field.height) / 2 + 12, 64, 5);
  }
}

/** The time left for the third star, along the ceiling. */
function drawPar(painter: Painter, { court, phase, phaseTicks, parTicks }: State): void {
  if (phase !== 'playing' || phaseTicks >= parTicks) return;
  const width = court.width * (1 - phaseTicks / parTicks);
  painter.fillVivid('gold', 0.9);
  painter.context.fillRect(centreX(court) - width / 2, court.top - 2, width, 2);
}

/** A thick line for the safety floor, or a thin one while the net has saves left. */
function drawSafetyFloor(painter: Painter, state: State): void {
  const { court, timers, savesLeft } = state;
  const isSafe = isOn(state, 'safetyFloor');
  if (!isSafe && savesLeft === 0) return;
  painter.fillWith('mint', isSafe ? expiryAlpha(timers.floor) : 0.55);
  painter.context.fillRect(court.left, floorY(court), court.width, isSafe ? 4 : 2);
}

const slot: Point = { x: 0, y: 0 };

/** The place of a badge: in a row under the floor or, where the court has margins, up one of those. */
function slotOf({ court }: State, side: number, index: number): Point {
  const edge = centreX(court) + (side * court.width) / 2;
  if (court.left > 0) slot.x = edge + side * 28;
  else slot.x = edge - side * (24 + index * SLOT_SPACING);
  slot.y = court.left > 0 ? court.paddleY - 40 - index * SLOT_SPACING : floorY(court) + 26;
  return slot;
}

/** Timers start from the left, and perks from the right. */
function drawTimersAndPerks(painter: Painter, state: State): void {
  const { timers, perks } = state;
  let timerCount = 0;
  for (const kind of PICKUP_IDS) {
    if (timers[kind] === 0) continue;
    const { x, y } = slotOf(state, -1, timerCount++);
    drawTimer(painter, PICKUP_BADGES[kind], x, y, timers[kind], durationTicks(state, kind));
  }
  let perkCount = 0;
  for (const perk of PERK_IDS) {
    if (perks[perk] === 0 || timerCount + perkCount >= SLOT_COUNT) continue;
    const { x, y } = slotOf(state, 1, perkCount++);
    painter.stamp(PERK_BADGES[perk], x, y - 3, 1, 0.8);
    painter.fillWith('ink');
    for (let pip = 0; pip < perks[perk]; pip++) {
      painter.context.fillRect(x + (pip - perks[perk] / 2) * 5 + 1, y + 11, 3, 3);
    }
  }
}

export function drawCourt(painter: Painter, state: State): void {
  drawMargins(painter, state);
  drawPar(painter, state);
  drawSafetyFloor(painter, state);
  drawTimersAndPerks(painter, state);
}
