import * as v from 'valibot';

/** The keys that a tab wrote, that it erased everything, or that anything may have changed. */
const messageSchema = v.fallback(
  v.union([v.array(v.string()), v.picklist(['erased', 'unknown'])]),
  'unknown',
);

export type TabMessage = v.InferOutput<typeof messageSchema>;

export interface TabSignal {
  /** Tells every other tab, but not this one. */
  post(message: TabMessage): void;
  listen(listener: (message: TabMessage) => void): void;
}

/** `undefined` where the browser has no `BroadcastChannel`, or refuses one. */
export function openTabSignal(): TabSignal | undefined {
  try {
    const channel = new BroadcastChannel('pocket-arcade');
    return {
      post: (message) => channel.postMessage(message),
      listen(listener) {
        channel.addEventListener('message', ({ data }) => listener(v.parse(messageSchema, data)));
        // A page in the back-forward cache receives no messages.
        addEventListener('pageshow', ({ persisted }) => {
          if (persisted) listener('unknown');
        });
      },
    };
  } catch {
    return undefined;
  }
}
