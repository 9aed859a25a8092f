// The sound, sparks and words that each event brings.
import type { ViewContext } from '../../../contract/view';
import type { BadgeLook } from '../../../engine/render/colors';
import type { Point } from '../../../engine/sim/body';
import { cycle } from '../../../engine/sim/list';
import { FULL_TURN } from '../../../engine/sim/math';
import { PAIRS } from '../content/pairs';
import { PERKS, type PerkId } from '../content/perks';
import { PICKUPS } from '../content/pickups';
import { isCore } from '../rules/brick-queries';
import { cellCentre } from '../rules/cells';
import { comboOf } from '../rules/combo';
import { floorY } from '../rules/court';
import type { BrickEvent, Event, PointEvent } from '../rules/events';
import { heldPairs } from '../rules/perks';
import type { State } from '../rules/state';
import { SOUNDS } from '../sounds';
import { t } from '../text/index';
import { announceClear, announceLevel, announceServe } from './announcements';

const UP = -FULL_TURN / 4;
/** Semitones above the G that a first brick sounds. */
const PENTATONIC = [0, 2, 5, 7, 9];
const TOP_NOTE = 11;
/** Points show for one brick in so many. */
const BRICKS_PER_POPUP = 5;
/** The end of a shorter combo is neither shown nor heard. */
const NOTABLE_COMBO = 5;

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
  const { x, y } = cellCentre(state, cell);
  const width = state.court.cellWidth;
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
  if (points > 0 && state.counts.bricks % BRICKS_PER_POPUP === 0 && state.fuses.length === 0) {
    effects.popup(x, y + 12, 'gold', t('popup.points', { points }), 15);
  }
  feedback.playAt(SOUNDS.break, { x, y }, comboSemitones(comboOf(state)));
}

function reactToCrack({ effects, feedback }: ViewContext, event: BrickEvent, state: State): void {
  const centre = cellCentre(state, event.cell);
  effects.sparks(centre.x, centre.y, event.brick.tint, 7, 170);
  if (!isCore(event.brick)) return feedback.playAt(SOUNDS.crack, centre);
  effects.ring(centre.x, centre.y, 'sky', 90);
  effects.sparks(centre.x, centre.y, 'ink', 16, 380);
  effects.shake(4);
  feedback.playAt(SOUNDS.coreHit, centre);
  feedback.vibrate(25);
}

function reactAtPoint({ effects, feedback }: ViewContext, event: PointEvent, state: State): void {
  const { kind, x, y } = event;
  if (kind !== 'portalExit' && kind !== 'coinLost') feedback.playAt(SOUNDS[kind], event);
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
      effects.blast(event, 'amber', 72);
      effects.shake(4);
      return feedback.vibrate(18);
    case 'portal':
    case 'portalExit':
      return effects.ring(x, y, 'sky', 44);
    case 'bumper':
      effects.ring(x, y, 'coral', 40);
      return feedback.vibrate(10);
    case 'regrow':
      return effects.sparks(x, y, 'mint', 5, 120);
    case 'coin':
      return effects.sparks(x, y, 'gold', 8, 240, UP, 2);
    case 'warning':
      return effects.ring(x, y, 'rose', 80);
    case 'beam':
      return effects.shake(3);
    case 'hurt':
      effects.sparks(x, y, 'rose', 24, 420, UP, 3);
      effects.shake(7);
      feedback.cue(t('cue.cracked'));
      return feedback.vibrate(50);
    case 'bossDown':
      effects.blast(event, 'sky', 170);
      effects.shake(10);
      return feedback.vibrate(120);
    case 'coinLost':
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

function reactToCatch(
  { effects, feedback }: ViewContext,
  { paddle }: State,
  badge: BadgeLook,
  name: string,
): void {
  effects.ring(paddle.x, paddle.y, badge.color, 64);
  feedback.cue(name);
  feedback.play(badge.isHazard ? SOUNDS.harmfulPickup : SOUNDS.pickup);
  feedback.vibrate(14);
}

function reactToPerk(context: ViewContext, state: State, perk: PerkId): void {
  const pair = heldPairs(state).find((id) => PAIRS[id].perks.includes(perk));
  const isNewPair = pair && state.perks[perk] === 1;
  const words = isNewPair
    ? t('cue.pair', { name: t(`pair.${pair}.name`) })
    : t(`perk.${perk}.name`);
  reactToCatch(context, state, PERKS[perk].badge, words);
}

function reactToSpark({ effects, feedback }: ViewContext, from: Point, to: Point): void {
  effects.lightning(from, to.x - from.x, to.y - from.y, 'sky');
  feedback.playAt(SOUNDS.spark, to);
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
      return reactToPerk(context, state, event.perk);
    case 'cleared':
      return announceClear(context, state, event.stars);
    case 'offer':
      if (state.catching && state.level === 1) feedback.cue(t('cue.catch'));
      return;
    case 'runStart':
    case 'levelStart':
      return announceLevel(context, state);
    case 'over':
      return feedback.play(state.hasWon ? SOUNDS.cleared : SOUNDS.over);
    case 'serve':
      announceServe(context, state);
      return reactAtPoint(context, event, state);
    case 'comboEnd':
      if (event.lost < NOTABLE_COMBO) return;
      effects.sparks(state.paddle.x, state.paddle.y, 'dim', 10, 200);
      return feedback.play(SOUNDS.comboEnd);
    case 'spark':
      return reactToSpark(context, event.from, event.to);
    default:
      return reactAtPoint(context, event, state);
  }
}
