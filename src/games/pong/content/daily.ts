// What a daily match is drawn from. Any change to these lists changes every day's match, so they
// are kept apart from the tables: a new rival or twist alters no daily until it is added here.
import type { RivalId } from './opponents';
import type { TwistId } from './twists';

/** The middle of the ladder, so that a day's match is neither trivial nor hopeless. */
export const DAILY_RIVALS: readonly RivalId[] = [
  'wall',
  'sprinter',
  'banker',
  'spinner',
  'hunter',
  'cannon',
];

export const DAILY_TWISTS: readonly TwistId[] = [
  'party',
  'twins',
  'narrow',
  'turbo',
  'swerve',
  'fog',
];
