import { useLayoutEffect } from 'preact/hooks';

/** Starts something once the component is in the page; the signal aborts when it leaves. */
export function useLifetime(start: (signal: AbortSignal) => void, inputs: unknown[] = []): void {
  useLayoutEffect(() => {
    const lifetime = new AbortController();
    start(lifetime.signal);
    return () => lifetime.abort();
  }, inputs);
}
