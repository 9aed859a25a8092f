// The browser's history holds only the way down from home to the present screen. Going up pops it,
// so Back never walks through old games, and Back on home leaves the app.
import { Observable } from '../ui/observable';
import { HOME } from './address';

/** `number` rises with each navigation, so that opening the same address again starts afresh. */
export const visit = new Observable({ hash: location.hash, number: 0 });

/** The address to show once a pop has arrived. Until then a second tap must not pop again. */
let poppingTo: string | undefined;

/** Something that covers the present screen, as a replay does, with a history entry of its own. */
let layer: { hash: string; onClose(): void } | undefined;

/** What the app keeps with a history entry. An address that was typed or linked to has nothing. */
interface Entry {
  /** The hashes of the entries below it. */
  trail?: string[];
  isLayer?: boolean;
}

function presentEntry(): Entry {
  return (history.state as Entry | null) ?? {};
}

function trail(): string[] {
  return presentEntry().trail ?? [];
}

function announceVisit(): void {
  visit.set({ hash: location.hash, number: visit.value.number + 1 });
}

function popTo(index: number, hash: string): void {
  poppingTo = hash;
  history.go(index - trail().length);
}

/** Changes the address of the screen on show, and leaves the screen as it is. */
export function rewriteAddress(hash: string): void {
  history.replaceState(history.state, '', hash);
}

/** Opens a screen in place of the present one. */
export function replace(hash: string): void {
  if (poppingTo) return;
  rewriteAddress(hash);
  announceVisit();
}

/** Goes back to a screen that is on the way here, and otherwise down to a new one. */
export function go(hash: string): void {
  if (poppingTo) return;
  const index = hash === HOME ? 0 : trail().indexOf(hash);
  if (index >= 0) return index < trail().length ? popTo(index, hash) : replace(hash);
  history.pushState({ trail: [...trail(), location.hash || HOME] }, '', hash);
  announceVisit();
}

/** Leaves the present screen for good: Back from the next one will not return to it. */
export function leaveFor(hash: string): void {
  if (trail().includes(hash)) go(hash);
  else replace(hash);
}

/** Back to the screen that led here or, with none, to this one's parent. */
export function goUp(parent: string): void {
  const previous = trail().at(-1);
  if (!previous) replace(parent);
  else if (!poppingTo) popTo(trail().length - 1, previous);
}

/** Back will close the layer and leave the screen under it as it is. */
export function openLayer(onClose: () => void): void {
  const { hash } = location;
  layer = { hash, onClose };
  history.pushState({ trail: [...trail(), hash], isLayer: true }, '', hash);
}

export function closeLayer(): void {
  if (layer && !poppingTo) popTo(trail().length - 1, layer.hash);
}

/** A reload, or Forward, can land on the entry of a layer that is gone. Back would seem to do nothing. */
function leaveClosedLayer(): void {
  if (presentEntry().isLayer) popTo(trail().length - 1, location.hash);
}

function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="#/"]');
  const isForNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || isForNewTab) return;
  event.preventDefault();
  const hash = link.getAttribute('href') ?? HOME;
  if (link.rel === 'up') goUp(hash);
  else go(hash);
}

export function followHistory(): void {
  addEventListener('click', followLink);
  addEventListener('popstate', () => {
    if (poppingTo) rewriteAddress(poppingTo);
    const closed = layer;
    poppingTo = layer = undefined;
    if (closed?.hash === location.hash) closed.onClose();
    else announceVisit();
    leaveClosedLayer();
  });
  leaveClosedLayer();
}
