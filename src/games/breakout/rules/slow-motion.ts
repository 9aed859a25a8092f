import type { SlowMotion } from '../../../contract/rules';
import type { Event } from './events';

const LAST_BRICK: SlowMotion = { scale: 0.2, seconds: 0.6 };

export function slowMotion(event: Event): SlowMotion | undefined {
  return event.kind === 'cleared' ? LAST_BRICK : undefined;
}
