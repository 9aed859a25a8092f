import type { SlowMotion } from '../../../contract/rules';
import type { Event } from './events';

const LAST_BRICK: SlowMotion = { scale: 0.2, seconds: 0.6 };
const BOSS_DOWN: SlowMotion = { scale: 0.3, seconds: 1.1 };

export function slowMotion(event: Event): SlowMotion | undefined {
  if (event.kind === 'bossDown') return BOSS_DOWN;
  return event.kind === 'cleared' ? LAST_BRICK : undefined;
}
