import { options } from 'preact';

const isTranslation = (node: Node): boolean => node.nodeName === 'FONT';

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
  let swaps: MutationRecord[] = [];
  const isTranslated = ({ target }: MutationRecord): boolean =>
    Array.from(target.childNodes).some(isTranslation);
  const remember = (changes: MutationRecord[]): void => {
    for (const change of changes) if (isTranslated(change)) swaps.push(change);
  };
  const observer = new MutationObserver(remember);
  observer.observe(document.body, { childList: true, subtree: true });

  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      remember(observer.takeRecords());
      swaps.filter(isTranslated).reverse().forEach(undo);
      swaps = [];
      render();
      // These are our own changes.
      observer.takeRecords();
    });
}
