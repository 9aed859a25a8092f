import type { ComponentType, VNode } from 'preact';
import type { RunHost } from '../../play/run-host';
import { Observable } from '../../ui/observable';

/** Set when the menus' file arrives: a game's first picture does not wait for replays and clips. */
export const replayTools = new Observable<{ View?: ComponentType<{ host: RunHost }> }>({});

export function ReplaySlot({ host }: { host: RunHost }): VNode | null {
  const { View } = replayTools.use();
  return View ? <View host={host} /> : null;
}
