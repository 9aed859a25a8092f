import type { SlowMotion } from '../../../contract/rules';
import type { Event } from './events';

const MATCH_END: SlowMotion = { scale: 0.3, seconds: 0.5 };

export function slowMotion(event: Event): SlowMotion | undefined {
  return event.kind === 'matchEnd' ? MATCH_END : undefined;
}
