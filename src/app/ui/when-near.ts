/** Calls back once, when an element is on screen or about to be. */
export function whenNear(element: Element, callback: () => void, signal: AbortSignal): void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      callback();
    },
    { rootMargin: '20%' },
  );
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
}
