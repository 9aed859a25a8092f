import type { Painter } from '../../../engine/render/painter';
import { Trail } from '../../../engine/render/trail';
import type { Size } from '../../../engine/sim/body';
import { itemAt } from '../../../engine/sim/list';
import type { Frame } from '../../game-surface';
import type { Input } from '../rules/signals';
import type { Ball, State } from '../rules/state';
import { drawBall, drawPickup, drawServe } from './balls';
import { CourtView } from './court';
import { PaddleView } from './paddle';
import { Pulse } from './pulse';

const TRAIL_SECONDS = 0.2;

/** All that is drawn, from the back to the front. Events reach it by striking its pulses. */
export class Picture {
  readonly court: CourtView;
  readonly paddles: readonly [PaddleView, PaddleView];
  readonly newBall = new Pulse(0.35);
  private readonly trails = new WeakMap<Ball, Trail>();

  constructor(
    private readonly painter: Painter,
    field: Size,
  ) {
    this.court = new CourtView(painter, field);
    this.paddles = [new PaddleView(painter, 0), new PaddleView(painter, 1)];
  }

  draw(state: State, frame: Frame<Input>): void {
    const { painter, newBall } = this;
    const { pickups, balls } = state;
    this.court.draw(state, frame.seconds);
    for (let index = 0; index < pickups.length; index++) {
      drawPickup(painter, itemAt(pickups, index));
    }
    this.paddles[0].draw(state, frame);
    this.paddles[1].draw(state, frame);
    for (let index = 0; index < balls.length; index++) {
      const ball = itemAt(balls, index);
      if (state.phase === 'serve') drawServe(painter, state, ball);
      drawBall(painter, state, ball, this.trailOf(ball), 1 - newBall.level ** 2, frame);
    }
    newBall.fade(frame.seconds);
  }

  private trailOf(ball: Ball): Trail {
    let trail = this.trails.get(ball);
    if (!trail) this.trails.set(ball, (trail = new Trail(TRAIL_SECONDS)));
    return trail;
  }
}
