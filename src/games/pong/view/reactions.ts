// What each event sets off: sound, sparks, words and a buzz.
import type { Sound } from '../../../engine/audio/synth';
import { formatNumber } from '../../../engine/format';
import type { Color } from '../../../engine/render/palette';
import type { Point } from '../../../engine/sim/body';
import { itemAt } from '../../../engine/sim/list';
import type { ViewContext } from '../../game-surface';
import { facing, otherSeat } from '../rules/court';
import { hasMatchPoint, leaderOf } from '../rules/match';
import { wearOf } from '../rules/paddle';
import type { Event, GoalEvent, ReturnEvent } from '../rules/signals';
import type { Seat, State } from '../rules/state';
import { STRONG_SPIN } from '../rules/tuning';
import { RALLY_NOTES, SOUNDS } from '../sounds';
import { matchTitle, playerName, rallyHeat } from '../summary';
import { PICKUP_TEXT, STYLE_TEXT, TEXT, TWIST_TEXT } from '../text';
import { CIRCLE_RADIUS, heatColor } from './court';
import type { Picture } from './picture';
import type { Pulse } from './pulse';
import { NUMERAL_TO_CENTRE } from './scoreboard';
import { BADGES, SEAT_COLORS } from './shapes';

const RALLY_MILESTONE = 10;
const CONFETTI: readonly Color[] = ['gold', 'ink'];

function isPerson(state: State, seat: Seat): boolean {
  return seat === 0 || !state.opponent;
}

/** The heading from a seat's end into the court. */
function inward(seat: Seat): number {
  return seat * Math.PI;
}

export class Reactions {
  constructor(
    private readonly view: ViewContext,
    private readonly picture: Picture,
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
      case 'matchStart':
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
        return this.playAt(event, SOUNDS.pickupAppear);
      case 'pickup':
        effects.ring(event.x, event.y, SEAT_COLORS[event.seat], 56);
        effects.sparks(event.x, event.y, BADGES[event.pickup].color, 16, 240);
        this.picture.paddles[event.seat].showPrize(event, PICKUP_TEXT[event.pickup].name);
        return this.playAt(event, SOUNDS.pickup);
      case 'block':
        for (let y = 0; y < state.field.height; y += 24) {
          effects.shard(event.x, y, 'gold', 16, 2.5).velocityX = effects.between(-70, 70);
        }
        effects.shake(3);
        return this.playAt(event, SOUNDS.block);
    }
  }

  private playAt({ x, y }: Point, sound: Sound, semitones = 0): void {
    this.view.feedback.play(sound, this.view.painter.camera.pan(x, y), semitones);
  }

  /** Strikes a pulse that reduced motion leaves out. */
  private flash(pulse: Pulse, x?: number, y?: number): void {
    if (!this.view.effects.isCalm) pulse.strike(x, y);
  }

  private onReturn(event: ReturnEvent, state: State): void {
    const { effects, feedback } = this.view;
    const { x, y, seat } = event;
    const color = SEAT_COLORS[seat];
    const heat = rallyHeat(state);
    this.picture.paddles[seat].hit.strike();
    this.flash(this.picture.court.beat);
    effects.flash(x, y, color, 44 + 30 * heat);
    effects.sparks(x, y, color, 7 + 12 * heat, 240 + 300 * heat, event.heading, 1.7);
    effects.shake(event.isSmash ? 4 : 3 * heat);
    if (isPerson(state, seat)) feedback.buzz(event.isSmash ? 20 : 10);

    // The two paddles are a fourth apart, and both climb as the rally goes on.
    const note = itemAt(RALLY_NOTES, Math.min(state.rally >> 1, RALLY_NOTES.length - 1));
    this.playAt(event, SOUNDS.hit, seat === 0 ? note : note - 5);
    if (Math.abs(event.spin) >= STRONG_SPIN) this.playAt(event, SOUNDS.spin);
    if (event.isSmash) this.playAt(event, SOUNDS.smash);
    if (event.isEdge) {
      effects.ring(x, y, 'ink', 30);
      this.playAt(event, SOUNDS.edge);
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
    this.flash(this.picture.court.wall, event.x, isTop ? 0 : field.height);
    this.view.effects.sparks(event.x, event.y, 'dim', 4, 170, (isTop ? 0.5 : -0.5) * Math.PI, 2.4);
    this.playAt(event, SOUNDS.wall);
  }

  private onGoal(event: GoalEvent, state: State): void {
    const { effects, feedback } = this.view;
    const { x, y, seat, reward } = event;
    const color = SEAT_COLORS[seat];
    const loser = otherSeat(seat);
    this.flash(this.picture.court.scoreboards[seat].goal);
    if (state.phase === 'serve') this.picture.newBall.strike();
    effects.flash(x, y, color, 130);
    effects.ring(x, y, color, 110);
    effects.sparks(x, y, color, 28, 560, inward(loser), 2.8);
    effects.sparks(x, y, 'ink', 10, 300);
    effects.shake(6);
    if (reward > 0) {
      // Beside the person's own numeral, where no banner comes.
      const { width, height } = state.field;
      const text = TEXT.reward(formatNumber(reward));
      effects.popup(width / 2 - NUMERAL_TO_CENTRE, height * 0.74, 'gold', text, 24);
    }
    this.playAt(event, isPerson(state, seat) ? SOUNDS.point : SOUNDS.pointLost);
    feedback.buzz(35);
    feedback.announce(
      TEXT.pointTo(playerName(state, seat), state.points[seat], state.points[loser]),
    );
  }

  private onMatchStart(state: State): void {
    const { opponent, twist } = state;
    const subject = twist ? TWIST_TEXT[twist] : opponent && STYLE_TEXT[opponent.style];
    this.view.feedback.banner(matchTitle(state), subject?.description);
  }

  private onMatchPoint(state: State): void {
    const { feedback } = this.view;
    if (hasMatchPoint(state, 0) && hasMatchPoint(state, 1)) feedback.banner(TEXT.decidingPoint);
    else feedback.banner(TEXT.matchPoint, TEXT.matchPointFor(playerName(state, leaderOf(state))));
    feedback.play(SOUNDS.matchPoint);
  }

  private onMatchEnd(winner: Seat, reward: number, state: State): void {
    const { effects, feedback } = this.view;
    effects.slowMotion(0.3, 0.5);
    effects.shake(9);
    feedback.buzz(80);
    if (!isPerson(state, winner)) return feedback.play(SOUNDS.lose);

    feedback.play(SOUNDS.win);
    if (!state.isOver) {
      feedback.banner(TEXT.beaten(playerName(state, 1)), TEXT.reward(formatNumber(reward)));
    }
    const { x, y } = state.paddles[winner];
    for (let piece = 0; piece < 60 * effects.density; piece++) {
      const color = piece % 2 ? SEAT_COLORS[winner] : itemAt(CONFETTI, piece / 2);
      const shard = effects.shard(x, y, color, 7, 4);
      shard.velocityX = facing(winner) * effects.between(150, 1100);
      shard.velocityY = effects.between(-380, 380);
      shard.drag = 2.2;
      shard.lifeSeconds = effects.between(0.9, 1.6);
    }
  }
}
