import type { Frame } from '../../../contract/view';
import type { Painter } from '../../../engine/render/painter';
import { Pulse } from '../../../engine/render/pulse';
import { Trails } from '../../../engine/render/trail';
import type { Size } from '../../../engine/sim/body';
import type { Input } from '../rules/input';
import type { State } from '../rules/state';
import { drawBall, drawServe } from './balls';
import { CourtView } from './court';
import { EndView } from './end';
import { PaddleView } from './paddle';
import { drawPickup } from './pickups';
import { RivalView } from './rival';

const TRAIL_SECONDS = 0.2;

/** All that is drawn, from the back to the front. Events reach it by triggering its pulses. */
export class Scene {
  readonly court: CourtView;
  readonly paddles: readonly [PaddleView, PaddleView];
  readonly ends: readonly [EndView, EndView];
  readonly rival: RivalView;
  readonly newBall = new Pulse(0.35);
  private readonly trails = new Trails(TRAIL_SECONDS);

  constructor(
    private readonly painter: Painter,
    field: Size,
  ) {
    this.court = new CourtView(painter, field);
    this.paddles = [new PaddleView(painter, 0), new PaddleView(painter, 1)];
    this.ends = [new EndView(painter, 0), new EndView(painter, 1)];
    this.rival = new RivalView(painter);
  }

  draw(state: State, frame: Frame<Input>): void {
    const { painter, newBall } = this;
    for (const end of this.ends) end.draw(state, frame.seconds);
    this.court.draw(state, frame);
    if (state.opponent) this.rival.draw(state, state.opponent.id, frame.seconds);
    for (const pickup of state.pickups) drawPickup(painter, pickup);
    for (const paddle of this.paddles) paddle.draw(state, frame);
    for (const ball of state.balls) {
      if (state.phase === 'serve') drawServe(painter, state, ball);
      drawBall(painter, state, ball, this.trails, 1 - newBall.level ** 2, frame);
    }
    newBall.fade(frame.seconds);
  }
}
