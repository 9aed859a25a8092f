import { afterEach, expect, it, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

/** A tab opened at a hash. As in a browser, a pop arrives later: at `settle`. */
async function openTab(firstHash: string) {
  const entries = [{ hash: firstHash, state: null }];
  let events: EventTarget;
  const pops = [];
  let index = 0;
  vi.stubGlobal('location', {
    get hash() {
      return entries[index].hash;
    },
  });
  vi.stubGlobal('history', {
    get state() {
      return entries[index].state;
    },
    pushState: (state, _, hash) => entries.splice(++index, Infinity, { hash, state }),
    replaceState: (state, _, hash) => (entries[index] = { hash, state }),
    go: (delta) => pops.push(delta),
  });
  /** Returns the hashes that Back would walk through, the present one last. */
  function settle(): string[] {
    while (pops.length > 0) {
      index += pops.shift();
      events.dispatchEvent(new Event('popstate'));
    }
    return entries.slice(0, index + 1).map((entry) => entry.hash);
  }
  /** The page starts afresh, and the history stays. */
  async function load() {
    events = new EventTarget();
    vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
    vi.resetModules();
    const navigation = await import('../../../src/app/navigation/history');
    navigation.followHistory();
    return navigation;
  }
  return { ...(await load()), settle, reload: load };
}

it('pops to a screen that is on the way here, and only once for two taps', async () => {
  const { go, settle, visit } = await openTab('#/');
  for (const hash of ['#/pong', '#/pong/ladder', '#/pong', '#/pong']) go(hash);
  expect(settle()).toEqual(['#/', '#/pong']);
  expect(visit.value.hash).toBe('#/pong');
});

it('makes home the first entry, even in a tab that was opened on a link', async () => {
  const { go, settle } = await openTab('#/pong/ladder');
  go('#/settings');
  go('#/');
  expect(settle()).toEqual(['#/']);
});

it('goes up to the screen that led here, and with none to the parent', async () => {
  const { go, goUp, settle } = await openTab('#/pong/guide');
  goUp('#/pong');
  expect(settle()).toEqual(['#/pong']);
  go('#/scores');
  goUp('#/');
  expect(settle()).toEqual(['#/pong']);
});

it('keeps no entry for a screen that was left for good', async () => {
  const { go, leaveFor, settle } = await openTab('#/daily');
  go('#/pong/daily');
  leaveFor('#/evade/daily');
  expect(settle()).toEqual(['#/daily', '#/evade/daily']);
  leaveFor('#/daily');
  expect(settle()).toEqual(['#/daily']);
});

it('closes a layer on Back, without opening the screen under it afresh', async () => {
  const { openLayer, settle, visit } = await openTab('#/pong/ladder');
  const onClose = vi.fn();
  openLayer(onClose);
  history.go(-1);
  expect(settle()).toEqual(['#/pong/ladder']);
  expect(onClose).toHaveBeenCalledOnce();
  expect(visit.value.number).toBe(0);
});

it('keeps no entry for a layer that a reload has closed', async () => {
  const { go, openLayer, reload, settle } = await openTab('#/');
  go('#/pong/ladder');
  openLayer(vi.fn());
  const { goUp } = await reload();
  expect(settle()).toEqual(['#/', '#/pong/ladder']);
  goUp('#/pong');
  expect(settle()).toEqual(['#/']);
});

it('does not go Forward into a layer that has closed', async () => {
  const { closeLayer, openLayer, settle } = await openTab('#/pong/ladder');
  openLayer(vi.fn());
  closeLayer();
  settle();
  history.go(1);
  expect(settle()).toEqual(['#/pong/ladder']);
});
