// The sound, sparks and words that each event brings.
import type { Color } from '../../../engine/render/palette';
import { itemAt } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import type { ViewContext } from '../../game-surface';
import { cellX, cellY, floorY, keepInside } from '../rules/court';
import { setOf } from '../rules/difficulty';
import { COLUMNS, type Brick, type Event, type Moment, type State } from '../rules/state';
import { SOUNDS } from '../sounds';
import { PERK_TEXT, PICKUP_TEXT, SETS, TEXT } from '../text';
import { PERK_BADGES, PICKUP_BADGES } from './badges';

const UP = -FULL_TURN / 4;
/** Semitones above the G that a first brick sounds. */
const PENTATONIC = [0, 2, 5, 7, 9];
const TOP_NOTE = 11;

/** A combo climbs the scale, and then trills on its top notes. */
export function comboSemitones(combo: number): number {
  const step = combo > TOP_NOTE ? TOP_NOTE - (combo % 3) : Math.max(0, combo - 1);
  return itemAt(PENTATONIC, step) + 12 * Math.floor(step / PENTATONIC.length);
}

function shatter(
  view: ViewContext,
  state: State,
  cell: number,
  brick: Brick,
  points: number,
): void {
  const { effects, feedback, painter } = view;
  const x = cellX(state.court, cell);
  const y = cellY(state.court, cell);
  const width = state.court.width / COLUMNS;
  for (let piece = 0; piece < 4 * effects.density; piece++) {
    const across = effects.between(-0.4, 0.4) * width;
    const shard = effects.shard(x + across, y, brick.tint, effects.between(3, 9), 6);
    shard.velocityX = (across / width) * 260;
    shard.velocityY = effects.between(-150, 20);
    shard.gravity = 800;
  }
  effects.sparks(x, y, brick.tint, 6, 230);
  effects.flash(x, y, brick.tint, 44);
  // In a blast, a number on every brick would be a smear.
  if (state.combo > 1 && state.fuses.length === 0)
    effects.popup(x, y + 24, 'gold', `+${points}`, 15);
  feedback.play(SOUNDS.break, painter.camera.pan(x, y), comboSemitones(state.combo));
}

function mark(view: ViewContext, state: State, kind: Moment, x: number, y: number): void {
  const { effects, feedback, painter } = view;
  feedback.play(SOUNDS[kind], painter.camera.pan(x, y));
  switch (kind) {
    case 'return':
      effects.sparks(x, y + 6, 'coral', 6, 190, UP, 2.4);
      return feedback.buzz(8);
    case 'wall':
    case 'clang':
      return effects.sparks(x, y, kind === 'wall' ? 'dim' : 'ink', 4, 140);
    case 'save':
      return effects.sparks(x, y, 'mint', 12, 260, UP, 2.8);
    case 'missileEnd':
      return effects.ring(x, y, 'violet', 38);
    case 'unlock':
      return effects.ring(x, y, 'mint', 190);
    case 'blast':
      effects.ring(x, y, 'amber', 72);
      effects.sparks(x, y, 'amber', 10, 420);
      effects.shake(4);
      return feedback.buzz(18);
    case 'ballLost':
      return effects.sparks(x, floorY(state.court), 'rose', 12, 280, UP, 1.4);
    case 'lifeLost':
      effects.ring(x, y, 'rose', 110);
      effects.shake(8);
      feedback.buzz(70);
      if (state.lives > 0) feedback.announce(TEXT.livesLeft(state.lives));
      return;
    default:
  }
}

function announceLevel({ feedback }: ViewContext, { mode, level }: State): void {
  feedback.play(SOUNDS.levelStart);
  if (mode === 'custom') return;
  if (mode !== 'campaign') return feedback.banner(TEXT.level(level));
  const set = itemAt(SETS, setOf(level));
  const isSetNew = level === 1 || setOf(level) > setOf(level - 1);
  if (isSetNew) feedback.banner(set.name, set.idea);
  else feedback.banner(itemAt(set.levels, level - 1), TEXT.level(level));
}

function celebrate(
  { effects, feedback }: ViewContext,
  state: State,
  color: Color,
  name: string,
): void {
  const { court, paddle } = state;
  effects.ring(paddle.x, paddle.y, color, 64);
  effects.popup(keepInside(court, paddle.x, 64), paddle.y - 34, color, name, 19);
  feedback.play(color === 'rose' ? SOUNDS.hazard : SOUNDS.pickup);
  feedback.buzz(14);
}

export function react(view: ViewContext, event: Event, state: State): void {
  const { effects, feedback, painter } = view;
  switch (event.kind) {
    case 'break':
      return shatter(view, state, event.cell, event.brick, event.points);
    case 'crack': {
      const x = cellX(state.court, event.cell);
      const y = cellY(state.court, event.cell);
      effects.sparks(x, y, event.brick.tint, 7, 170);
      return feedback.play(SOUNDS.crack, painter.camera.pan(x, y));
    }
    case 'pickup':
      return celebrate(
        view,
        state,
        PICKUP_BADGES[event.pickup].color,
        PICKUP_TEXT[event.pickup][0],
      );
    case 'perk':
      return celebrate(view, state, PERK_BADGES[event.perk].color, PERK_TEXT[event.perk][0]);
    case 'cleared':
      effects.slowMotion(0.2, 0.6);
      effects.shake(5);
      feedback.play(SOUNDS.cleared);
      feedback.buzz(40);
      return feedback.announce(TEXT.cleared(event.stars));
    case 'offer':
      return feedback.announce(
        `${TEXT.catchPerk}: ${state.offers.map((perk) => PERK_TEXT[perk][0]).join(', ')}`,
      );
    case 'runStart':
    case 'levelStart':
      return announceLevel(view, state);
    case 'over':
      return feedback.play(state.lives > 0 ? SOUNDS.cleared : SOUNDS.over);
    case 'comboEnd':
      return;
    default:
      return mark(view, state, event.kind, event.x, event.y);
  }
}
