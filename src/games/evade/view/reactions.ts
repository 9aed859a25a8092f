// What each event looks, sounds and feels like.
import type { ViewContext } from '../../../contract/view';
import type { Effects } from '../../../engine/render/effects';
import { pointAhead, type Point } from '../../../engine/sim/body';
import type { Event } from '../rules/events';
import type { State } from '../rules/state';
import { REACH } from '../rules/tuning';
import { SOUNDS } from '../sounds';
import { t } from '../text';
import { skyOf } from './summary';

/** Words go in rows this far behind the plane. Nearer the edge, they would scroll away unread. */
const POPUP_ROW = 55;

function explode(effects: Effects, at: Point, radius: number): void {
  effects.blast(at, 'amber', radius);
  effects.sparks(at.x, at.y, 'sky', radius / 6, radius * 3);
  effects.shake(radius / 16);
}

export function react(
  { painter, effects, feedback }: ViewContext,
  event: Event,
  state: State,
): void {
  function popup(text: string, size = 20, row = 1): void {
    const { x, y } = pointAhead(state.plane, state.plane.heading, -row * POPUP_ROW);
    // Words are wide, so beside the plane they start at that distance instead of centring on it.
    const aside = (Math.cos(state.plane.heading) * painter.textWidth(text, size)) / 2;
    effects.popup(x - aside, y, 'ink', text, size);
  }

  switch (event.kind) {
    case 'launch':
    case 'lock':
      return feedback.playAt(SOUNDS[event.kind], event);
    case 'split':
    case 'spent':
      effects.ring(event.x, event.y, 'steel', 34);
      return feedback.playAt(SOUNDS[event.kind], event);
    case 'nearMiss':
      popup(t('popup.nearMiss', { points: event.points }));
      return feedback.playAt(SOUNDS.nearMiss, event);
    case 'star':
      effects.sparks(event.x, event.y, 'gold', 12, 170);
      popup(t('popup.points', { points: event.points }));
      return feedback.play(SOUNDS.star);
    case 'power':
      effects.ring(event.x, event.y, 'mint', 60);
      feedback.cue(t(`pickup.${event.power}.cue`));
      return feedback.play(SOUNDS.power);
    case 'collision':
      explode(effects, event, REACH.blast);
      popup(t('popup.collision', { points: event.points, chain: state.chain }), 26, 2);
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
