/** Returns a setter: turning it on calls `start`, and turning it off aborts the signal. Repeats do nothing. */
export function whileOn(start: (signal: AbortSignal) => unknown): (isOn: boolean) => void {
  let running: AbortController | undefined;
  return (isOn) => {
    if (isOn === (running !== undefined)) return;
    running?.abort();
    running = isOn ? new AbortController() : undefined;
    if (running) start(running.signal);
  };
}
