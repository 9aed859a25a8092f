import type { ViewContext } from '../../../contract/view';
import { Labels } from '../../../engine/render/labels';
import { STAR } from '../../../engine/render/scenery/shapes';
import type { Point } from '../../../engine/sim/body';
import { clamp, lerp } from '../../../engine/sim/math';
import { secondsToTicks } from '../../../engine/sim/time';
import { centreX } from '../rules/court';
import { layoutOf } from '../rules/grid';
import { pictureOf } from '../rules/levels';
import { ROWS, type Court, type State } from '../rules/state';
import { SOUNDS } from '../sounds';
import { t } from '../text/index';
import { drawLevelPicture, PICTURE_CELL } from './pictures';

const STARS = ['cleared', 'flawless', 'inTime'] as const;
type Star = (typeof STARS)[number];

const SPACING = 112;
const GAP_TICKS = secondsToTicks(0.3);
/** A boss finishes dying first. */
const BOSS_DELAY_TICKS = secondsToTicks(0.8);
const LABEL = { size: 17, maxLines: 2, offsetY: 56 };
/** Its name and its foot are so far above the stars' centres. */
const PICTURE = { maxScale: 0.6, nameSize: 24, nameRise: 58, footRise: 74 };

/** Overshoots a little on its way from 0 to 1. */
function easeOutBack(share: number): number {
  const rest = clamp(share, 0, 1) - 1;
  return 1 + rest * rest * (2.7 * rest + 1.7);
}

function isWon({ stars, level, hasLostLifeInLevel }: State, star: Star): boolean {
  if (star === 'flawless') return !hasLostLifeInLevel;
  return star === 'cleared' || stars[level] === (hasLostLifeInLevel ? 2 : 3);
}

function starCentre(court: Court, index: number): Point {
  return { x: centreX(court) + (index - 1) * SPACING, y: lerp(court.top, court.paddleY, 0.42) };
}

/**
 * The three stars of a cleared level. They appear one by one, and each that was won chimes.
 * Above them, a campaign level's picture comes back whole, as it joins the collection.
 */
export class StarsView {
  private readonly outline = new Path2D(STAR);
  private readonly labels: Labels;
  private readonly names: Labels;
  private cells: string | undefined;
  private shownCount = 0;

  constructor(private readonly context: ViewContext) {
    this.labels = new Labels(context.painter, LABEL.size, SPACING - 8, LABEL.maxLines);
    this.names = new Labels(context.painter, PICTURE.nameSize, SPACING * 3);
  }

  draw(state: State, alpha: number): void {
    if (state.phase !== 'cleared' || state.isOver) {
      this.shownCount = 0;
      this.cells = undefined;
      return;
    }
    const gaps =
      Math.max(0, state.phaseTicks + alpha - (state.boss ? BOSS_DELAY_TICKS : 0)) / GAP_TICKS;
    this.drawPicture(state, easeOutBack(gaps - 1));
    const shown = STARS.slice(0, Math.floor(gaps));
    for (const [index, star] of shown.entries()) {
      const centre = starCentre(state.court, index);
      const scale = easeOutBack(gaps - index - 1);
      this.drawStar(star, centre, scale, isWon(state, star));
      const hasJustAppeared = index === shown.length - 1 && shown.length > this.shownCount;
      if (hasJustAppeared && isWon(state, star))
        this.context.feedback.playAt(SOUNDS.star, centre, index * 2);
    }
    this.shownCount = shown.length;
  }

  private drawPicture(state: State, growth: number): void {
    const level = state.mode === 'campaign' && pictureOf(state);
    if (!level || growth <= 0) return;
    const { painter } = this.context;
    const { court } = state;
    const { maxScale, nameRise, footRise } = PICTURE;
    const { x, y } = starCentre(court, 1);
    const tallest = ROWS * PICTURE_CELL.height;
    const scale = Math.min(maxScale, (y - footRise - court.top) / tallest);
    painter.place(x, y - footRise - (tallest * scale) / 2, 0, scale * growth);
    drawLevelPicture(painter, (this.cells ??= layoutOf(level.grid).cells));
    painter.fillWith('ink');
    this.names.draw(t(`level.${level.id}`), { x, y: y - nameRise }, growth);
  }

  private drawStar(star: Star, { x, y }: Point, scale: number, isFilled: boolean): void {
    const { painter } = this.context;
    painter.place(x, y, 0, scale * 0.68);
    if (isFilled) painter.glow(0, 0, 95, 'gold', 0.5);
    painter.fillVivid('gold');
    painter.strokeWith(isFilled ? 'gold' : 'steel', 7);
    if (isFilled) painter.context.fill(this.outline);
    painter.context.stroke(this.outline);

    const name = t(`star.${star}.name`);
    const label = this.labels.measure(name);
    // A block is drawn about its centre, so move a longer one down to keep it clear of the star.
    const labelY = y + LABEL.offsetY + ((label.lines.length - 1) * label.size) / 2;
    painter.fillWith(isFilled ? 'ink' : 'dim');
    this.labels.draw(name, { x, y: labelY }, scale);
  }
}
