/** The ticks that each timed power has left; 0 while it is off. */
type Timers<Power extends string> = Record<Power, number>;

export function countDown(ticks: number): number {
  return ticks > 0 ? ticks - 1 : 0;
}

export function runTimers<Power extends string>(timers: Timers<Power>): void {
  for (const power in timers) if (timers[power] > 0) timers[power]--;
}

export function clearTimers<Power extends string>(timers: Timers<Power>): void {
  for (const power in timers) timers[power] = 0;
}
