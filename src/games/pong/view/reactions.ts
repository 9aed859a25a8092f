// What each event sets off: sound, sparks, words and vibration.
import type { ViewContext } from '../../../contract/view';
import type { Color } from '../../../engine/render/colors';
import type { Point } from '../../../engine/sim/body';
import { at, cycle } from '../../../engine/sim/list';
import { facing, otherSeat } from '../rules/court';
import type { Event, GoalEvent, ReturnEvent } from '../rules/events';
import { hasMatchPoint, leaderOf } from '../rules/match';
import { wearOf } from '../rules/paddle';
import type { Seat, State } from '../rules/state';
import { SPIN } from '../rules/tuning';
import { RALLY_NOTES, SOUNDS } from '../sounds';
import { t } from '../text';
import { CIRCLE_RADIUS, heatColor } from './court';
import type { Pulse } from './pulse';
import type { Scene } from './scene';
import { NUMERAL_TO_CENTRE } from './scoreboard';
import { BADGES, SEAT_COLORS } from './shapes';
import { isYou, matchTitle, playerName, rallyHeat } from './summary';

const RALLY_MILESTONE = 10;
const CONFETTI: readonly Color[] = ['gold', 'ink'];

function isPerson(state: State, seat: Seat): boolean {
  return seat === 0 || !state.opponent;
}

/** The heading from a seat's end into the court. */
function inward(seat: Seat): number {
  return seat * Math.PI;
}

function describeMatch({ opponent, twist }: State): string | undefined {
  if (twist) return t(`twist.${twist}.description`);
  return opponent ? t(`opponent.${opponent.id}.description`) : undefined;
}

function describePoint(state: State, seat: Seat): string {
  const points = { own: state.points[seat], other: state.points[otherSeat(seat)] };
  if (isYou(state, seat)) return t('announce.yourPoint', points);
  return t('announce.playerPoint', { ...points, player: playerName(state, seat) });
}

function describeMatchPoint(state: State, seat: Seat): string {
  if (isYou(state, seat)) return t('banner.youCanWin');
  return t('banner.playerCanWin', { player: playerName(state, seat) });
}

export class Reactions {
  constructor(
    private readonly view: ViewContext,
    private readonly scene: Scene,
  ) {}

  react(event: Event, state: State): void {
    const { effects, feedback } = this.view;
    switch (event.kind) {
      case 'return':
        return this.onReturn(event, state);
      case 'wall':
        return this.onWall(event, state);
      case 'goal':
        return this.onGoal(event, state);
      case 'runStart':
      case 'nextRung':
        return this.onMatchStart(state);
      case 'matchPoint':
        return this.onMatchPoint(state);
      case 'matchEnd':
        return this.onMatchEnd(event.seat, event.reward, state);
      case 'serveWarning':
        return feedback.play(SOUNDS.serveWarning);
      case 'serve':
        effects.ring(state.field.width / 2, state.field.height / 2, 'dim', CIRCLE_RADIUS);
        return feedback.play(SOUNDS.serve);
      case 'pickupAppear':
        return feedback.playAt(SOUNDS.pickupAppear, event);
      case 'pickup':
        effects.ring(event.x, event.y, SEAT_COLORS[event.seat], 56);
        effects.sparks(event.x, event.y, BADGES[event.pickup].color, 16, 240);
        this.scene.paddles[event.seat].showPickupLabel(event, t(`pickup.${event.pickup}.name`));
        return feedback.playAt(SOUNDS.pickup, event);
      case 'block':
        for (let y = 0; y < state.field.height; y += 24) {
          effects.shard(event.x, y, 'gold', 16, 2.5).velocityX = effects.between(-70, 70);
        }
        effects.shake(3);
        return feedback.playAt(SOUNDS.block, event);
    }
  }

  /** Triggers a pulse, unless motion is reduced. */
  private flash(pulse: Pulse, x?: number, y?: number): void {
    if (!this.view.effects.isMotionReduced) pulse.trigger(x, y);
  }

  private onReturn(event: ReturnEvent, state: State): void {
    const { effects, feedback } = this.view;
    const { x, y, seat } = event;
    const color = SEAT_COLORS[seat];
    const heat = rallyHeat(state);
    this.scene.paddles[seat].hit.trigger();
    this.flash(this.scene.court.rallyPop);
    effects.flash(x, y, color, 44 + 30 * heat);
    effects.sparks(x, y, color, 7 + 12 * heat, 240 + 300 * heat, event.heading, 1.7);
    effects.shake(event.isSmash ? 4 : 3 * heat);
    if (isPerson(state, seat)) feedback.vibrate(event.isSmash ? 20 : 10);

    // The two paddles are a fourth apart, and both climb as the rally goes on.
    const note = at(RALLY_NOTES, Math.min(Math.floor(state.rally / 2), RALLY_NOTES.length - 1));
    feedback.playAt(SOUNDS.hit, event, seat === 0 ? note : note - 5);
    if (Math.abs(event.spin) >= SPIN.strong) feedback.playAt(SOUNDS.spin, event);
    if (event.isSmash) feedback.playAt(SOUNDS.smash, event);
    if (event.isEdge) {
      effects.ring(x, y, 'ink', 30);
      feedback.playAt(SOUNDS.edge, event);
    }
    if (wearOf(state) > 0) this.chipPaddles(state);
    if (state.rally % RALLY_MILESTONE === 0) {
      effects.ring(state.field.width / 2, state.field.height / 2, heatColor(state), 150);
      feedback.play(SOUNDS.longRally);
    }
  }

  /** Shows that the paddles are wearing away. */
  private chipPaddles({ paddles }: State): void {
    for (const { x, y, seat, halfLength } of paddles) {
      this.view.effects.sparks(x, y - halfLength, SEAT_COLORS[seat], 4, 140);
      this.view.effects.sparks(x, y + halfLength, SEAT_COLORS[seat], 4, 140);
    }
  }

  private onWall(event: Point, { field }: State): void {
    const isTop = event.y < field.height / 2;
    this.flash(this.scene.court.wallFlash, event.x, isTop ? 0 : field.height);
    this.view.effects.sparks(event.x, event.y, 'dim', 4, 170, (isTop ? 0.5 : -0.5) * Math.PI, 2.4);
    this.view.feedback.playAt(SOUNDS.wall, event);
  }

  private onGoal(event: GoalEvent, state: State): void {
    const { effects, feedback } = this.view;
    const { x, y, seat, reward } = event;
    const color = SEAT_COLORS[seat];
    const loser = otherSeat(seat);
    this.flash(this.scene.court.scoreboards[seat].goal);
    if (state.phase === 'serve') this.scene.newBall.trigger();
    effects.flash(x, y, color, 130);
    effects.ring(x, y, color, 110);
    effects.sparks(x, y, color, 28, 560, inward(loser), 2.8);
    effects.sparks(x, y, 'ink', 10, 300);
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

  private onMatchStart(state: State): void {
    this.view.feedback.banner(matchTitle(state), describeMatch(state));
  }

  private onMatchPoint(state: State): void {
    const { feedback } = this.view;
    const isDeciding = hasMatchPoint(state, 0) && hasMatchPoint(state, 1);
    if (isDeciding) feedback.banner(t('banner.decidingPoint'));
    else feedback.banner(t('banner.matchPoint'), describeMatchPoint(state, leaderOf(state)));
    feedback.play(SOUNDS.matchPoint);
  }

  private onMatchEnd(winner: Seat, reward: number, state: State): void {
    const { effects, feedback } = this.view;
    effects.shake(9);
    feedback.vibrate(80);
    if (!isPerson(state, winner)) return feedback.play(SOUNDS.lose);

    feedback.play(SOUNDS.win);
    if (!state.isOver) {
      feedback.banner(
        t('banner.beaten', { opponent: playerName(state, 1) }),
        t('popup.reward', { reward }),
      );
    }
    const { x, y } = state.paddles[winner];
    for (let piece = 0; piece < 60 * effects.density; piece++) {
      const color = piece % 2 ? SEAT_COLORS[winner] : cycle(CONFETTI, piece / 2);
      const shard = effects.shard(x, y, color, 7, 4);
      shard.velocityX = facing(winner) * effects.between(150, 1100);
      shard.velocityY = effects.between(-380, 380);
      shard.drag = 2.2;
      shard.lifeSeconds = effects.between(0.9, 1.6);
    }
  }
}
