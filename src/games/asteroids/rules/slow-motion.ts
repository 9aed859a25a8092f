import type { SlowMotion } from '../../../contract/rules';
import { ENEMIES } from '../content/enemies';
import type { Event } from './events';

const BOSS_DESTROYED: SlowMotion = { scale: 0.25, seconds: 0.9 };

const BY_EVENT: Partial<Record<Event['kind'], SlowMotion>> = {
  enemyDestroyed: { scale: 0, seconds: 0.04 },
  shipLost: { scale: 0.3, seconds: 0.45 },
  jumped: { scale: 0.35, seconds: 0.35 },
  roundCleared: { scale: 0.4, seconds: 0.4 },
};

export function slowMotion(event: Event): SlowMotion | undefined {
  if (event.kind === 'enemyDestroyed' && ENEMIES[event.at.kind].isBoss) return BOSS_DESTROYED;
  return BY_EVENT[event.kind];
}
