import type { Painter } from '../../../engine/render/painter';
import { Pulse } from '../../../engine/render/pulse';
import { clamp } from '../../../engine/sim/math';
import { isRival, type OpponentId } from '../content/opponents';
import { goalX } from '../rules/court';
import { leaderOf } from '../rules/match';
import { isCharged } from '../rules/smash';
import type { Seat, State } from '../rules/state';
import { t } from '../text';
import { drawFace, FACE_SIZE, type Mood } from './face';
import { seatColor } from './seats';
import { Caption, zoneX } from './zone';

/** The things that a rival can say. */
type Line = 'hello' | 'scores' | 'concedes' | 'beaten';

const FACE_Y = { upright: 46, sideways: 62 };
const LARGEST_FACE = 68;
/** A ball this far away turns the eyes as far as they go. */
const LOOK_DISTANCE = 200;

function lookToward(offsetPixels: number): number {
  return clamp(offsetPixels / LOOK_DISTANCE, -1, 1);
}

function lineOf(state: State, lastScorer: Seat | undefined): Line {
  if (state.phase === 'break') return leaderOf(state) === 0 ? 'beaten' : 'scores';
  if (lastScorer === undefined) return 'hello';
  return lastScorer === 1 ? 'scores' : 'concedes';
}

function moodOf(state: State, line: Line): Mood {
  if (line === 'beaten') return 'beaten';
  if (state.phase !== 'rally' && line !== 'hello') return line === 'scores' ? 'glad' : 'hurt';
  const [ball] = state.balls;
  if (ball?.isSmash) return ball.hitter === 0 ? 'alarmed' : 'fierce';
  return isCharged(state.paddles[1]) ? 'fierce' : 'calm';
}

/** The computer's face, name and words, behind its goal. */
export class RivalView {
  /** Who won the last point of this match. */
  lastScorer: Seat | undefined;
  readonly bounce = new Pulse(0.6);
  private readonly name = new Caption(1, {
    upright: { depth: 0.74, y: 190, width: 200, lines: 1 },
    sideways: { depth: 0.54, y: 108, lines: 2 },
    size: 16,
  });
  private readonly speech = new Caption(1, {
    upright: { depth: 0.4, y: 190, width: 205, lines: 2 },
    sideways: { depth: 0.54, y: 172, lines: 6 },
    size: 13,
  });

  constructor(private readonly painter: Painter) {}

  draw(state: State, id: OpponentId, seconds: number): void {
    const { painter, bounce } = this;
    const { camera } = painter;
    // It talks between points, and during a rally its description is the more useful.
    const line = lineOf(state, this.lastScorer);
    const isTalking = isRival(id) && state.phase !== 'rally';
    const words = isTalking ? t(`opponent.${id}.${line}`) : t(`opponent.${id}.description`);
    this.name.draw(painter, state, t(`opponent.${id}.name`), seatColor(state, 1));
    this.speech.draw(painter, state, words, isTalking ? 'ink' : 'dim');

    const x = zoneX(state, 1, 0.54);
    const y = camera.isTurned ? FACE_Y.upright : FACE_Y.sideways;
    const ball = state.balls[0] ?? state.paddles[0];
    const lookX = lookToward(camera.screenX(ball.x, ball.y) - camera.screenX(x, y));
    const lookY = lookToward(camera.screenY(ball.x, ball.y) - camera.screenY(x, y));
    const scale = Math.min(LARGEST_FACE, goalX(state.field, 0) * 0.82) / FACE_SIZE;
    const wobble = bounce.level * Math.sin(bounce.level * 12);
    painter.upright(x, y, scale * (1 + 0.1 * bounce.level), 0.25 * wobble);
    drawFace(painter, id, moodOf(state, line), lookX, lookY);
    painter.world();
    bounce.fade(seconds);
  }
}
