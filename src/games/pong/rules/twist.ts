import { NO_TWIST, TWISTS, type Twist } from '../content/twists';
import type { State } from './state';

export function twistOf({ twist }: State): Twist {
  return twist ? TWISTS[twist] : NO_TWIST;
}
