import type { SlowMotion } from '../../../contract/rules';
import { isBoss } from './bosses';
import type { Event } from './events';

const BOSS_DESTROYED: SlowMotion = { scale: 0.25, seconds: 0.9 };

const BY_EVENT: Partial<Record<Event['kind'], SlowMotion>> = {
  enemyDestroyed: { scale: 0, seconds: 0.04 },
  rammed: { scale: 0, seconds: 0.07 },
  bossPhase: { scale: 0.3, seconds: 0.5 },
  shipLost: { scale: 0.3, seconds: 0.45 },
  jumped: { scale: 0.35, seconds: 0.35 },
  roundCleared: { scale: 0.4, seconds: 0.4 },
};

export function slowMotion(event: Event): SlowMotion | undefined {
  if (event.kind === 'enemyDestroyed' && isBoss(event.at)) return BOSS_DESTROYED;
  return BY_EVENT[event.kind];
}
