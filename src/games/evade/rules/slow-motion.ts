import type { SlowMotion } from '../../../contract/rules';
import type { Event } from './events';
import { DOWN_SECONDS } from './tuning';

const BY_EVENT: Partial<Record<Event['kind'], SlowMotion>> = {
  // At this scale, the game time from the hit to the result takes one real second.
  down: { scale: DOWN_SECONDS, seconds: 1 },
  lifeLost: { scale: 0.3, seconds: 0.6 },
  blocked: { scale: 0.3, seconds: 0.3 },
  collision: { scale: 0, seconds: 0.04 },
};

export function slowMotion(event: Event): SlowMotion | undefined {
  return BY_EVENT[event.kind];
}
