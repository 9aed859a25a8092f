import type { SlowMotion } from '../../../contract/rules';
import type { Event } from './events';

const MATCH_END: SlowMotion = { scale: 0.3, seconds: 0.5 };
/** Announces a smash: the other player sees its line before it is up to speed. */
const SMASH: SlowMotion = { scale: 0.2, seconds: 0.25 };

export function slowMotion(event: Event): SlowMotion | undefined {
  if (event.kind === 'return' && event.shot !== 'plain') return SMASH;
  return event.kind === 'matchEnd' ? MATCH_END : undefined;
}
