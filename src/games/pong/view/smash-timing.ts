// Teaches a person when to flick: a ring closes on the ball, and a mistimed flick is named.
import type { Painter } from '../../../engine/render/painter';
import { TICK_SECONDS } from '../../../engine/sim/time';
import { defenderOf, secondsToArrive, strikeX } from '../rules/court';
import { isCharged } from '../rules/smash';
import type { Ball, Seat, State } from '../rules/state';
import { BALL, SMASH } from '../rules/tuning';
import { isPerson } from './summary';

const WINDOW_SECONDS = SMASH.windowTicks * TICK_SECONDS;
/** The ring closes for this long before the window opens. */
const CLOSING_SECONDS = 0.6;
const RING_RADIUS = { closed: BALL.radius + 8, travel: 34 };
/** A flick within this time after a return was meant for that return. */
const LATE_SECONDS = 0.35;

/** Why a flick that is made now will fire no smash, if it will not. */
export function mistiming({ balls, field }: State, seat: Seat): 'early' | 'late' | undefined {
  const isDue = (ball: Ball): boolean =>
    defenderOf(ball) === seat && secondsToArrive(field, ball) <= WINDOW_SECONDS;
  const hasJustLeft = (ball: Ball): boolean =>
    defenderOf(ball) !== seat && (ball.x - strikeX(field, seat)) / ball.velocityX <= LATE_SECONDS;
  if (balls.some(isDue)) return undefined;
  return balls.some(hasJustLeft) ? 'late' : 'early';
}

/** Around a ball that a person could smash, in the ball's own coordinates. It is bold while a flick would count. */
export function drawTimingRing(painter: Painter, state: State, ball: Ball, alpha: number): void {
  const seat = defenderOf(ball);
  if (state.phase !== 'rally' || !isPerson(state, seat) || !isCharged(state.paddles[seat])) return;
  const seconds = secondsToArrive(state.field, ball);
  const openness = Math.max(0, (seconds - WINDOW_SECONDS) / CLOSING_SECONDS);
  if (seconds < 0 || openness > 1) return;
  painter.strokeWith('gold', openness > 0 ? 2 : 5, alpha * (1 - openness));
  painter.ring(0, 0, RING_RADIUS.closed + RING_RADIUS.travel * openness);
}
