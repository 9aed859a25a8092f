import type * as Menus from './menus';
import type * as Player from './player';
import { Observable } from './ui/observable';

type LateViews = Pick<typeof Menus, 'Menu' | 'ReplayTools'> &
  Pick<typeof Player, 'PlayScreen' | 'Preview'>;

/** The components that travel in later files than home. Each is missing until its file arrives. */
export const lateViews = new Observable<Partial<LateViews>>({});

export function addViews(views: Partial<LateViews>): void {
  lateViews.set({ ...lateViews.value, ...views });
}
