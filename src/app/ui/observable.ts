import { useLayoutEffect, useState } from 'preact/hooks';

type Subscribe = (listener: () => void) => () => void;

/** Reads a value from outside Preact, and renders again only when it has changed. */
export function useSubscription<Value>(subscribe: Subscribe, read: () => Value): Value {
  const [, remember] = useState(read);
  useLayoutEffect(() => {
    remember(read());
    return subscribe(() => remember(read()));
  }, [subscribe]);
  return read();
}

/** One value that the platform sets and screens show. */
export class Observable<Value> {
  private readonly listeners = new Set<() => void>();

  constructor(public value: Value) {}

  set(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  /** A hook: call it while rendering. */
  use(): Value {
    return useSubscription(this.subscribe, () => this.value);
  }

  readonly subscribe: Subscribe = (listener) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
}
