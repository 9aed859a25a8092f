import type { Painter } from '../../../engine/render/painter';
import { FULL_TURN } from '../../../engine/sim/math';
import { SPREAD } from '../rules/arrivals';
import { galeHeading, galeStrength } from '../rules/hazards';
import type { State } from '../rules/state';
import { hazardOf } from '../rules/waves';

const STREAKS = 36;
const LONGEST_STREAK = 70;
/** How far the streaks fly in one gust: much farther than it carries a ship, so that it is plain. */
const GUST_DISTANCE = 1500;

/** Streaks that show which way the wind blows, and how hard. */
export function drawGale(painter: Painter, state: State, alpha: number): void {
  const hazard = hazardOf(state);
  if (hazard?.kind !== 'gale' || state.restTicks > 0) return;
  const { context } = painter;
  const { width, height } = state.field;
  const heading = galeHeading(state, hazard);
  const strength = galeStrength(state, hazard);
  const turn = (((state.roundTicks + alpha) / hazard.everyTicks) % 1) * FULL_TURN;
  const flown = (GUST_DISTANCE * (turn - Math.sin(turn))) / FULL_TURN;
  const cos = Math.cos(heading);
  const sin = Math.sin(heading);
  painter.world();
  painter.strokeWith('dim', 2, 0.55 * strength);
  context.beginPath();
  for (let streak = 0; streak < STREAKS; streak++) {
    const x = (streak * SPREAD.x * width + cos * flown + width * STREAKS) % width;
    const y = (streak * SPREAD.y * height + sin * flown + height * STREAKS) % height;
    context.moveTo(x, y);
    context.lineTo(x - cos * LONGEST_STREAK * strength, y - sin * LONGEST_STREAK * strength);
  }
  context.stroke();
}
