import { offerOvertime } from '../../../contract/offers';
import { secondsToTicks, TICKS_PER_SECOND } from '../../../engine/sim/time';
import type { Event } from './events';
import { retireMissile } from './missiles';
import { livesLeft } from './plane';
import type { State } from './state';
import { LAUNCH, LULL_SECONDS, POINTS, SKY_SECONDS, WIN_SECONDS } from './tuning';

/** From 0. Overtime stays in the last sky. */
export function skyIndex({ counts }: State): number {
  return Math.floor(Math.min(counts.seconds, WIN_SECONDS - 1) / SKY_SECONDS);
}

function endSky(state: State, events: Event[]): void {
  state.hasWon = state.counts.seconds === WIN_SECONDS;
  if (state.hasWon) state.score += POINTS.spareLife * (livesLeft(state) - 1);
  state.launchTicks = secondsToTicks(
    state.hasWon ? LULL_SECONDS + LAUNCH.firstSeconds : LULL_SECONDS,
  );
  for (const missile of state.missiles) retireMissile(missile, events);
  events.push({ kind: state.hasWon ? 'win' : 'newSky' });
}

export function stepClock(state: State, events: Event[]): void {
  if (state.tick % TICKS_PER_SECOND !== 0) return;
  state.counts.seconds++;
  state.score += POINTS.second;
  events.push({ kind: 'second' });
  const { seconds } = state.counts;
  // A daily stays in its twist's sky, and has no overtime.
  const skySeconds = state.twist ? WIN_SECONDS : SKY_SECONDS;
  if (seconds <= WIN_SECONDS && seconds % skySeconds === 0) endSky(state, events);
  if (seconds !== WIN_SECONDS + LULL_SECONDS) return;
  if (state.twist) state.isOver = true;
  else offerOvertime(state);
}
