// What each event sets off: sound, sparks, words and vibration.
import type { ViewContext } from '../../../contract/view';
import type { Pulse } from '../../../engine/render/pulse';
import type { Point } from '../../../engine/sim/body';
import { at } from '../../../engine/sim/list';
import { facing, otherSeat } from '../rules/court';
import type { Event, GoalEvent, ReturnEvent } from '../rules/events';
import { hasMatchPoint, isVictory, leaderOf } from '../rules/match';
import { wearOf } from '../rules/paddle';
import { isCharged } from '../rules/smash';
import type { Seat, State } from '../rules/state';
import { SPIN } from '../rules/tuning';
import { RALLY_NOTES, SOUNDS } from '../sounds';
import { t } from '../text';
import { CIRCLE_RADIUS, heatColor } from './court';
import { reactToObstacle } from './obstacle-reactions';
import { PICKUP_BADGES } from './pickups';
import type { Scene } from './scene';
import { NUMERAL_TO_CENTRE } from './scoreboard';
import { seatColor } from './seats';
import { mistiming } from './smash-timing';
import {
  describeMatch,
  describeMatchPoint,
  describePoint,
  isPerson,
  isYou,
  matchTitle,
  playerName,
  rallyHeat,
} from './summary';

const RALLY_MILESTONE = 10;
const LABEL_AHEAD = 80;

/** The heading from a seat's end into the court. */
function inward(seat: Seat): number {
  return seat * Math.PI;
}

export function createReactions(
  context: ViewContext,
  scene: Scene,
): (event: Event, state: State) => void {
  const { effects, feedback } = context;

  function react(event: Event, state: State): void {
    switch (event.kind) {
      case 'return':
        return onReturn(event, state);
      case 'wall':
        return onWall(event, state);
      case 'goal':
        return onGoal(event, state);
      case 'runStart':
      case 'nextRung':
        return onMatchStart(state);
      case 'matchPoint':
        return onMatchPoint(state);
      case 'matchEnd':
        return onMatchEnd(event.seat, event.reward, state);
      case 'serveWarning':
        return feedback.play(SOUNDS.serveWarning);
      case 'serve':
        effects.ring(state.field.width / 2, state.field.height / 2, 'dim', CIRCLE_RADIUS);
        return feedback.play(SOUNDS.serve);
      case 'pickupAppear':
        return feedback.playAt(SOUNDS.pickupAppear, event);
      case 'pickup':
        effects.ring(event.x, event.y, seatColor(state, event.seat), 56);
        effects.sparks(event.x, event.y, PICKUP_BADGES[event.pickup].color, 16, 240);
        scene.paddles[event.seat].showLabel(event, t(`pickup.${event.pickup}.name`));
        return feedback.playAt(SOUNDS.pickup, event);
      case 'idleChange':
      case 'offer':
        return undefined;
      case 'charge':
        return onCharge(event, event.seat, state);
      case 'flick':
        return onFlick(event, event.seat, state);
      default:
        return reactToObstacle(context, event, state);
    }
  }

  /** Triggers a pulse, unless motion is reduced. */
  function flash(pulse: Pulse, x?: number, y?: number): void {
    if (!effects.isMotionReduced) pulse.trigger(x, y);
  }

  function onReturn(event: ReturnEvent, state: State): void {
    const { x, y, seat } = event;
    const color = seatColor(state, seat);
    const heat = rallyHeat(state);
    scene.paddles[seat].hit.trigger();
    flash(scene.court.rallyPop);
    effects.flash(x, y, color, 44 + 30 * heat);
    effects.sparks(x, y, color, 7 + 12 * heat, 240 + 300 * heat, event.heading, 1.7);
    effects.shake(3 * heat);
    if (isPerson(state, seat)) feedback.vibrate(event.shot === 'plain' ? 10 : 30);

    // The two paddles' notes are a musical fourth apart, and both climb as the rally goes on.
    const note = at(RALLY_NOTES, Math.min(Math.floor(state.rally / 2), RALLY_NOTES.length - 1));
    feedback.playAt(SOUNDS.hit, event, seat === 0 ? note : note - 5);
    if (Math.abs(event.spin) >= SPIN.strong) feedback.playAt(SOUNDS.spin, event);
    if (event.shot !== 'plain') onSmash(event, event.shot, state);
    if (event.isEdge) {
      effects.ring(x, y, 'ink', 30);
      feedback.playAt(SOUNDS.edge, event);
    }
    if (wearOf(state) > 0) chipPaddles(state);
    if (state.rally % RALLY_MILESTONE === 0) {
      effects.ring(state.field.width / 2, state.field.height / 2, heatColor(state), 150);
      feedback.play(SOUNDS.longRally);
    }
  }

  function onSmash(event: ReturnEvent, shot: 'smash' | 'counter', state: State): void {
    const { x, y, seat, heading } = event;
    effects.blast(event, 'gold', 90);
    effects.sparks(x, y, 'gold', 16, 760, heading, 0.9);
    effects.shake(6);
    feedback.playAt(SOUNDS.smash, event, shot === 'counter' ? 5 : 0);
    showLabelAwayFrom(y + Math.sin(heading) * LABEL_AHEAD, state, seat, t(`shot.${shot}.name`));
  }

  function onFlick(point: Point, seat: Seat, state: State): void {
    feedback.playAt(SOUNDS.flick, point);
    const fault = isPerson(state, seat) && mistiming(state, seat);
    if (fault) showLabelAwayFrom(point.y, state, seat, t(`flick.${fault}`));
  }

  /** Ahead of a paddle, and across the court from the ball's way, so that the word never hides it. */
  function showLabelAwayFrom(
    ballY: number,
    { field, paddles }: State,
    seat: Seat,
    text: string,
  ): void {
    const x = paddles[seat].x + facing(seat) * LABEL_AHEAD;
    const y = field.height * (ballY > field.height / 2 ? 0.2 : 0.8);
    scene.paddles[seat].showLabel({ x, y }, text);
  }

  function onCharge({ x, y }: Point, seat: Seat, state: State): void {
    const paddle = state.paddles[seat];
    scene.ends[seat].charge.trigger();
    effects.ring(x, y, 'gold', 36);
    feedback.playAt(isCharged(paddle) ? SOUNDS.charged : SOUNDS.charge, paddle, 2 * paddle.charge);
    if (!isCharged(paddle) || !isYou(state, seat) || state.counts.smashes > 0) return;
    feedback.cue(t('cue.charged'));
  }

  /** Shows that the paddles are wearing away. */
  function chipPaddles(state: State): void {
    for (const { x, y, seat, halfLength } of state.paddles) {
      effects.sparks(x, y - halfLength, seatColor(state, seat), 4, 140);
      effects.sparks(x, y + halfLength, seatColor(state, seat), 4, 140);
    }
  }

  function onWall(event: Point, { field }: State): void {
    const isTop = event.y < field.height / 2;
    flash(scene.court.wallFlash, event.x, isTop ? 0 : field.height);
    effects.sparks(event.x, event.y, 'dim', 4, 170, (isTop ? 0.5 : -0.5) * Math.PI, 2.4);
    feedback.playAt(SOUNDS.wall, event);
  }

  function onGoal(event: GoalEvent, state: State): void {
    const { x, y, seat, reward } = event;
    const color = seatColor(state, seat);
    const loser = otherSeat(seat);
    flash(scene.court.scoreboards[seat].goal);
    scene.rival.lastScorer = seat;
    flash(scene.rival.bounce);
    if (state.phase === 'serve') scene.newBall.trigger();
    effects.blast(event, color, 110);
    effects.sparks(x, y, 'ink', 12, 560, inward(loser), 2.8);
    effects.shake(6);
    if (reward > 0) {
      // Beside the person's own numeral, where no banner comes.
      const { width, height } = state.field;
      const text = t('popup.reward', { reward });
      effects.popup(width / 2 - NUMERAL_TO_CENTRE, height * 0.74, 'gold', text, 24);
    }
    feedback.playAt(isPerson(state, seat) ? SOUNDS.point : SOUNDS.pointLost, event);
    feedback.vibrate(35);
    feedback.announce(describePoint(state, seat));
  }

  function onMatchStart(state: State): void {
    scene.rival.lastScorer = undefined;
    feedback.banner(matchTitle(state), describeMatch(state));
    if (state.mode === 'ladder') feedback.announce(playerName(state, 1));
    if (state.daily) feedback.cue(t('hud.firstTo', { points: state.pointsToWin }));
    // Beside a court's name, the banner has room only for the twist's name.
    if (state.twist && state.court !== 'plain') feedback.cue(t(`twist.${state.twist}.description`));
  }

  function onMatchPoint(state: State): void {
    const isDeciding = hasMatchPoint(state, 0) && hasMatchPoint(state, 1);
    if (isDeciding) feedback.banner(t('banner.decidingPoint'));
    else feedback.banner(t('banner.matchPoint'), describeMatchPoint(state, leaderOf(state)));
    feedback.play(SOUNDS.matchPoint);
  }

  function onMatchEnd(winner: Seat, reward: number, state: State): void {
    effects.shake(9);
    feedback.vibrate(80);
    if (!isPerson(state, winner)) return feedback.play(SOUNDS.lose);

    feedback.play(SOUNDS.win);
    const title = isVictory(state)
      ? t('result.champion')
      : t('banner.beaten', { opponent: playerName(state, 1) });
    if (!state.isOver) feedback.banner(title, t('popup.reward', { reward }));
    const { x, y } = state.paddles[winner];
    effects.confetti(x, y, inward(winner), 1.2);
  }

  return react;
}
