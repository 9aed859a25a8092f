// The sound, sparks and words that each event brings.
import type { ViewContext } from '../../../contract/view';
import type { BadgeLook } from '../../../engine/render/colors';
import { at, cycle } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import { formatList } from '../../../i18n/format';
import { CAMPAIGN } from '../content/campaign';
import { PERKS } from '../content/perks';
import { PICKUPS } from '../content/pickups';
import { cellCentre, floorY, keepInside } from '../rules/court';
import type { BrickEvent, Event, PointEvent } from '../rules/events';
import { COLUMNS, type State } from '../rules/state';
import { LEVEL } from '../rules/tuning';
import { SOUNDS } from '../sounds';
import { t } from '../text/index';

const UP = -FULL_TURN / 4;
/** Semitones above the G that a first brick sounds. */
const PENTATONIC = [0, 2, 5, 7, 9];
const TOP_NOTE = 11;

/** A combo climbs the scale, and then trills on its top notes. */
export function comboSemitones(combo: number): number {
  const step = combo > TOP_NOTE ? TOP_NOTE - (combo % 3) : Math.max(0, combo - 1);
  return cycle(PENTATONIC, step) + 12 * Math.floor(step / PENTATONIC.length);
}

function reactToBreak(
  { effects, feedback }: ViewContext,
  { cell, brick, points }: BrickEvent,
  state: State,
): void {
  const { x, y } = cellCentre(state.court, cell);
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
  // No points are shown during a blast: the numbers would overlap.
  if (state.combo > 1 && state.fuses.length === 0) {
    effects.popup(x, y + 24, 'gold', t('popup.points', { points }), 15);
  }
  feedback.playAt(SOUNDS.break, { x, y }, comboSemitones(state.combo));
}

function reactToCrack({ effects, feedback }: ViewContext, event: BrickEvent, state: State): void {
  const centre = cellCentre(state.court, event.cell);
  effects.sparks(centre.x, centre.y, event.brick.tint, 7, 170);
  feedback.playAt(SOUNDS.crack, centre);
}

function reactAtPoint({ effects, feedback }: ViewContext, event: PointEvent, state: State): void {
  const { kind, x, y } = event;
  feedback.playAt(SOUNDS[kind], event);
  switch (kind) {
    case 'return':
      effects.sparks(x, y + 6, 'coral', 6, 190, UP, 2.4);
      return feedback.vibrate(8);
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
      return feedback.vibrate(18);
    case 'ballLost':
      return effects.sparks(x, floorY(state.court), 'rose', 12, 280, UP, 1.4);
    case 'lifeLost':
      effects.ring(x, y, 'rose', 110);
      effects.shake(8);
      feedback.vibrate(70);
      if (state.lives > 0) feedback.announce(t('announce.livesLeft', { lives: state.lives }));
      return;
    default:
  }
}

function announceLevel({ feedback }: ViewContext, { mode, level }: State): void {
  feedback.play(SOUNDS.levelStart);
  if (mode === 'custom') return;
  const levelNumber = t('banner.level', { level });
  if (mode !== 'campaign') return feedback.banner(levelNumber);
  const { id, set, indexInSet } = at(CAMPAIGN, level - 1);
  if (indexInSet === 0) feedback.banner(t(`set.${set.id}.name`), t(`set.${set.id}.description`));
  else feedback.banner(t(`level.${id}`), levelNumber);
}

function reactToCatch(
  { effects, feedback }: ViewContext,
  { court, paddle }: State,
  badge: BadgeLook,
  name: string,
): void {
  effects.ring(paddle.x, paddle.y, badge.color, 64);
  effects.popup(keepInside(court, paddle.x, 64), paddle.y - 34, badge.color, name, 19);
  feedback.play(badge.isHazard ? SOUNDS.hazard : SOUNDS.pickup);
  feedback.vibrate(14);
}

export function react(context: ViewContext, event: Event, state: State): void {
  const { effects, feedback } = context;
  switch (event.kind) {
    case 'break':
      return reactToBreak(context, event, state);
    case 'crack':
      return reactToCrack(context, event, state);
    case 'pickup':
      return reactToCatch(
        context,
        state,
        PICKUPS[event.pickup].badge,
        t(`pickup.${event.pickup}.name`),
      );
    case 'perk':
      return reactToCatch(context, state, PERKS[event.perk].badge, t(`perk.${event.perk}.name`));
    case 'cleared':
      effects.shake(5);
      feedback.play(SOUNDS.cleared);
      feedback.vibrate(40);
      return feedback.announce(t('announce.cleared', { stars: event.stars, most: LEVEL.maxStars }));
    case 'offer': {
      const perks = formatList(state.offers.map((id) => t(`perk.${id}.name`)));
      return feedback.announce(t('announce.offers', { perks }));
    }
    case 'runStart':
    case 'levelStart':
      return announceLevel(context, state);
    case 'over':
      return feedback.play(state.lives > 0 ? SOUNDS.cleared : SOUNDS.over);
    case 'comboEnd':
      return;
    default:
      return reactAtPoint(context, event, state);
  }
}
