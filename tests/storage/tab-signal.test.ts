import { afterEach, expect, it, vi } from 'vitest';
import { openTabSignal } from '../../src/storage/tab-signal';

afterEach(() => vi.unstubAllGlobals());

/** Returns what a listener hears of some events on its channel or its page. */
function hear(type: string, events: object[]): unknown[] {
  const target = new EventTarget();
  const addEventListener = target.addEventListener.bind(target);
  vi.stubGlobal('addEventListener', addEventListener);
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      addEventListener = addEventListener;
    },
  );
  const heard = [];
  openTabSignal().listen((message) => heard.push(message));
  for (const members of events) target.dispatchEvent(Object.assign(new Event(type), members));
  return heard;
}

it('takes a message that it cannot read, as from a newer build, to mean that anything changed', () => {
  const events = [['run/a'], 'erased', { keys: [] }, [7]].map((data) => ({ data }));
  expect(hear('message', events)).toEqual([['run/a'], 'erased', 'unknown', 'unknown']);
});

it('assumes that messages were missed only when the page comes out of the back-forward cache', () => {
  expect(hear('pageshow', [{ persisted: false }, { persisted: true }])).toEqual(['unknown']);
});
