// What the ball sets off when it meets a court's feature, a brick or a shield.
import type { ViewContext } from '../../../contract/view';
import { facing, otherSeat } from '../rules/court';
import type { ObstacleEvent } from '../rules/events';
import type { State } from '../rules/state';
import { SOUNDS } from '../sounds';
import { seatColor } from './seats';

export function reactToObstacle(
  { effects, feedback }: ViewContext,
  event: ObstacleEvent,
  state: State,
): void {
  const { x, y } = event;
  feedback.playAt(SOUNDS[event.kind], event);
  switch (event.kind) {
    case 'bumper':
      effects.ring(x, y, 'ink', 44);
      return effects.flash(x, y, 'ink', 50);
    case 'barrier':
      effects.shake(2);
      return effects.sparks(x, y, 'ink', 10, 260);
    case 'portal':
      effects.ring(x, y, 'violet', 40);
      effects.ring(x, event.toY, 'violet', 70);
      return effects.flash(x, event.toY, 'violet', 70);
    case 'brick':
      for (let along = -24; along <= 24; along += 8) {
        const shard = effects.shard(x, y + along, seatColor(state, otherSeat(event.seat)), 8, 5);
        shard.velocityX = -facing(event.seat) * effects.between(-60, 160);
        shard.velocityY = along * 4;
      }
      return effects.shake(4);
    case 'block':
      for (let along = 0; along < state.field.height; along += 24) {
        effects.shard(x, along, 'gold', 16, 2.5).velocityX = effects.between(-70, 70);
      }
      return effects.shake(3);
  }
}
