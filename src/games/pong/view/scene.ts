import type { Frame } from '../../../contract/view';
import type { Painter } from '../../../engine/render/painter';
import { Trails } from '../../../engine/render/trail';
import type { Size } from '../../../engine/sim/body';
import type { Input } from '../rules/input';
import type { State } from '../rules/state';
import { drawBall, drawPickup, drawServe } from './balls';
import { CourtView } from './court';
import { PaddleView } from './paddle';
import { Pulse } from './pulse';

const TRAIL_SECONDS = 0.2;

/** All that is drawn, from the back to the front. Events reach it by triggering its pulses. */
export class Scene {
  readonly court: CourtView;
  readonly paddles: readonly [PaddleView, PaddleView];
  readonly newBall = new Pulse(0.35);
  private readonly trails = new Trails(TRAIL_SECONDS);

  constructor(
    private readonly painter: Painter,
    field: Size,
  ) {
    this.court = new CourtView(painter, field);
    this.paddles = [new PaddleView(painter, 0), new PaddleView(painter, 1)];
  }

  draw(state: State, frame: Frame<Input>): void {
    const { painter, newBall } = this;
    this.court.draw(state, frame.seconds);
    for (const pickup of state.pickups) drawPickup(painter, pickup);
    for (const paddle of this.paddles) paddle.draw(state, frame);
    for (const ball of state.balls) {
      if (state.phase === 'serve') drawServe(painter, state, ball);
      drawBall(painter, state, ball, this.trails, 1 - newBall.level ** 2, frame);
    }
    newBall.fade(frame.seconds);
  }
}
