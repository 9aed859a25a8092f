import { options } from 'preact';

function isTranslated({ childNodes }: Node): boolean {
  return Array.from(childNodes).some(({ nodeName }) => nodeName === 'FONT');
}

function undo({ target, addedNodes, removedNodes, nextSibling }: MutationRecord): void {
  addedNodes.forEach((node) => node.parentNode?.removeChild(node));
  const before = nextSibling?.parentNode === target ? nextSibling : null;
  removedNodes.forEach((node) => target.insertBefore(node, before));
}

/**
 * A browser's translator swaps text nodes for `<font>` elements, and Preact would go on updating
 * the old nodes, unseen. So put them back before each render; the browser then translates again.
 */
export function survivePageTranslation(): void {
  /** What the translator did to each element's children. */
  const swaps = new Map<Node, MutationRecord[]>();
  function remember(changes: MutationRecord[]): void {
    for (const change of changes) {
      const { target } = change;
      if (isTranslated(target)) swaps.set(target, [...(swaps.get(target) ?? []), change]);
      // The HUD writes its own text, which makes the nodes from before it out of date.
      else swaps.delete(target);
    }
  }
  const observer = new MutationObserver(remember);
  observer.observe(document.body, { childList: true, subtree: true });

  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      remember(observer.takeRecords());
      for (const changes of swaps.values()) changes.reverse().forEach(undo);
      swaps.clear();
      render();
      // These are our own changes.
      observer.takeRecords();
    });
}
