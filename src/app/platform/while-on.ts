/** A switch for something that runs until its signal aborts. Setting it as it already is does nothing. */
export function whileOn(start: (signal: AbortSignal) => unknown): (isOn: boolean) => void {
  let running: AbortController | undefined;
  return (isOn) => {
    if (isOn === (running !== undefined)) return;
    running?.abort();
    running = isOn ? new AbortController() : undefined;
    if (running) start(running.signal);
  };
}
