// What portals, gravity wells and bumpers do to a ball.
import { teleport } from '../../../engine/sim/body';
import { cycle } from '../../../engine/sim/list';
import { clamp, lerp, magnitude } from '../../../engine/sim/math';
import { angleOf, bendBall, nudgeIfIdle, setAngle } from './angles';
import { cellAt, cellX, cellY } from './cells';
import { changeCombo, sustainCombo } from './combo';
import { emit, type Event } from './events';
import type { Ball, State } from './state';
import { BALL, BUMPER, WELL } from './tuning';

/** A ball comes out of the next portal in reading order. A cell is larger than it, so there is room. */
export function passPortal(state: State, ball: Ball, events: Event[]): void {
  const { portals } = state.wall;
  if (portals.length < 2) return;
  const index = portals.indexOf(cellAt(state, ball));
  const hasEntered = index >= 0 && !ball.isInPortal;
  ball.isInPortal = index >= 0;
  if (!hasEntered) return;
  const exit = cycle(portals, index + 1);
  emit(events, 'portal', ball);
  teleport(ball, cellX(state, exit), cellY(state, exit));
  emit(events, 'portalExit', ball);
  state.counts.portals++;
  ball.idleBounces++;
  nudgeIfIdle(state, ball);
}

/** A well bends a ball but never turns it round, so no ball can be caught in orbit. */
export function pullTowardsWells(state: State, ball: Ball): void {
  const range = WELL.rangeCells * state.court.cellWidth;
  for (const cell of state.wall.wells) {
    const towardsX = cellX(state, cell) - ball.x;
    const towardsY = cellY(state, cell) - ball.y;
    const distance = magnitude(towardsX, towardsY);
    if (distance >= range || distance < 1) continue;
    const across = towardsX * ball.directionY - towardsY * ball.directionX;
    const pull = ((across * Math.sign(ball.directionY)) / distance) * (1 - distance / range);
    bendBall(ball, pull * WELL.bendPerTick);
  }
}

/** For a ball that has just bounced off a bumper: fans it out from the middle, and speeds it up. */
export function kickFromBumper(state: State, ball: Ball, cell: number): void {
  const share = (ball.x - cellX(state, cell)) / (state.court.cellWidth / 2 + BALL.radius);
  setAngle(ball, lerp(angleOf(ball), clamp(share, -1, 1) * BUMPER.edgeAngle, BUMPER.kickShare));
  ball.boostTicks = BUMPER.boostTicks;
  // A ball that only rattles between bumpers earns nothing more.
  if (ball.idleBounces > BALL.idleBounces) return;
  changeCombo(state, 1);
  sustainCombo(state);
}
