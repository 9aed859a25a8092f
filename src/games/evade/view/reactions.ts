// What each event looks, sounds and feels like.
import type { ViewContext } from '../../../contract/view';
import type { Effects } from '../../../engine/render/effects';
import type { Point } from '../../../engine/sim/body';
import type { Event } from '../rules/events';
import type { State } from '../rules/state';
import { REACH } from '../rules/tuning';
import { SOUNDS } from '../sounds';
import { t } from '../text';
import { showPopup } from './popup';
import { skyOf } from './summary';

function explode(effects: Effects, at: Point, radius: number): void {
  effects.blast(at, 'amber', radius);
  effects.sparks(at.x, at.y, 'sky', radius / 6, radius * 3);
  effects.shake(radius / 16);
}

export function react(context: ViewContext, event: Event, state: State): void {
  const { effects, feedback } = context;
  switch (event.kind) {
    case 'launch':
    case 'lock':
      return feedback.playAt(SOUNDS[event.kind], event);
    case 'split':
    case 'spent':
      effects.ring(event.x, event.y, 'steel', 34);
      return feedback.playAt(SOUNDS[event.kind], event);
    case 'nearMiss':
      showPopup(context, state.plane, t('popup.nearMiss', { points: event.points }));
      return feedback.playAt(SOUNDS.nearMiss, event);
    case 'star':
      effects.sparks(event.x, event.y, 'gold', 12, 170);
      showPopup(context, state.plane, t('popup.points', { points: event.points }));
      return feedback.play(SOUNDS.star);
    case 'power':
      effects.ring(event.x, event.y, 'mint', 60);
      feedback.cue(t(`pickup.${event.power}.cue`));
      return feedback.play(SOUNDS.power);
    case 'collision':
      explode(effects, event, REACH.blast);
      showPopup(
        context,
        state.plane,
        t('popup.collision', { points: event.points, chain: state.chain }),
        26,
        2,
      );
      feedback.vibrate(15);
      return feedback.playAt(SOUNDS.collision, event, Math.min(12, 2 * (state.chain - 1)));
    case 'idleCollision':
      explode(effects, event, REACH.blast);
      feedback.cue(t('cue.idle'));
      return feedback.playAt(SOUNDS.collision, event);
    case 'blocked':
      explode(effects, event, 60);
      feedback.vibrate(40);
      return feedback.play(SOUNDS.blocked);
    case 'lifeLost':
    case 'down':
      explode(effects, event, 150);
      feedback.vibrate(120);
      return feedback.play(SOUNDS.down);
    case 'newMissile':
      return feedback.cue(t(`missile.${event.missile}.cue`));
    case 'newSky':
      feedback.banner(t(`sky.${skyOf(state).id}`));
      return feedback.play(SOUNDS.newSky);
    case 'win':
      feedback.banner(t('result.won'));
      effects.confetti(state.plane.x, state.plane.y);
      return feedback.play(SOUNDS.newSky, 5);
    default:
    // The rest change only the HUD.
  }
}
