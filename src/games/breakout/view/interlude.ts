// Between levels: the stars that were won, and the perks that fall.
import { drawBadge } from '../../../engine/render/badge';
import type { Painter } from '../../../engine/render/painter';
import { itemAt } from '../../../engine/sim/list';
import { clamp, lerp } from '../../../engine/sim/math';
import { secondsToTicks } from '../../../engine/sim/time';
import { centreX } from '../rules/court';
import { laneOfPaddle } from '../rules/progress';
import type { State } from '../rules/state';
import { LEVEL } from '../rules/tuning';
import { PERK_TEXT, TEXT } from '../text';
import { PERK_BADGES } from './badges';
import { BRIGHT_GOLD } from './brick-art';

const STAR = 'M0-30 9-11 29-9 14 5 18 25 0 15-18 25-14 5-29-9-9-11z';
const STAR_SPACING = 112;
const STAR_GAP_TICKS = secondsToTicks(0.3);
const CARD_HEIGHT = 132;

/** Overshoots a little on its way from 0 to 1. */
function spring(share: number): number {
  const rest = clamp(share, 0, 1) - 1;
  return 1 + rest * rest * (2.7 * rest + 1.7);
}

export function isStarWon({ stars, level, hasLostLifeInLevel }: State, star: number): boolean {
  if (star === 1) return !hasLostLifeInLevel;
  return star === 0 || stars[level] === (hasLostLifeInLevel ? 2 : 3);
}

/** How many of the three have made their entrance. */
export function starsShown({ phase, phaseTicks, isOver }: State): number {
  return phase === 'cleared' && !isOver ? Math.min(3, Math.floor(phaseTicks / STAR_GAP_TICKS)) : 0;
}

let starPath: Path2D | undefined;

export function drawStars(painter: Painter, state: State, alpha: number): void {
  const { court } = state;
  const y = lerp(court.top, court.paddleY, 0.42);
  for (let star = 0; star < starsShown(state); star++) {
    starPath ??= new Path2D(STAR);
    const isWon = isStarWon(state, star);
    const x = centreX(court) + (star - 1) * STAR_SPACING;
    const scale = spring((state.phaseTicks + alpha) / STAR_GAP_TICKS - star - 1);
    painter.place(x, y, 0, scale * 1.15);
    if (isWon) painter.glow(0, 0, 56, 'gold', 0.5);
    painter.context.fillStyle = BRIGHT_GOLD;
    painter.strokeWith(isWon ? 'gold' : 'steel', 4);
    if (isWon) painter.context.fill(starPath);
    painter.context.stroke(starPath);
    painter.fillWith(isWon ? 'ink' : 'dim');
    painter.text(itemAt(TEXT.starLabels, star), x, y + 56, 17 * scale);
  }
}

/** Each offer's heading and two lines, made once when they start to fall. */
export function labelOffers({ offers, perks }: State): string[][] {
  return offers.map((perk) => {
    const [name, description] = PERK_TEXT[perk];
    return [TEXT.rank(name, perks[perk] + 1), ...description.split('\n')];
  });
}

export function drawOffers(
  painter: Painter,
  state: State,
  labels: string[][],
  alpha: number,
): void {
  const { court, offers } = state;
  const { context } = painter;
  const laneWidth = court.width / offers.length;
  const width = Math.min(laneWidth - 10, 170);
  const fallen = (state.phaseTicks + alpha) / LEVEL.choosingTicks;
  // Slow at first, while they are read.
  const top = lerp(court.top + 62, court.paddleY - CARD_HEIGHT - 7, fallen * fallen);
  const entrance = Math.min(1, fallen * 20);
  painter.fillWith('ink');
  painter.text(TEXT.catchPerk, centreX(court), court.top + 32, 26);
  for (let lane = 0; lane < offers.length; lane++) {
    const isChosen = lane === laneOfPaddle(state);
    const badge = PERK_BADGES[itemAt(offers, lane)];
    const label = itemAt(labels, lane);
    const x = court.left + (lane + 0.5) * laneWidth;
    painter.fillWith(badge.color, isChosen ? 0.1 : 0);
    context.fillRect(x - width / 2, top + 20, width, court.paddleY - top);
    context.beginPath();
    context.roundRect(x - width / 2, top, width, CARD_HEIGHT, 14);
    painter.fillWith('card', entrance);
    context.fill();
    painter.strokeWith(isChosen ? badge.color : 'steel', isChosen ? 3.5 : 1, entrance);
    context.stroke();
    drawBadge(painter, badge, x, top + 31, entrance * (isChosen ? 1.3 : 1.1));
    for (let line = 0; line < label.length; line++) {
      painter.fillWith(line === 0 ? 'ink' : 'dim', entrance);
      painter.text(itemAt(label, line), x, top + (line ? 75 : 70) + line * 19, line ? 15.5 : 19);
    }
  }
}
