/**
 * Menus may be pinched, but play needs the whole screen. This zooms out until the signal aborts.
 * A browser that is set always to allow zoom ignores that, so `onChange` hears whether it worked.
 */
export function holdZoomOut(onChange: (isZoomed: boolean) => void, signal: AbortSignal): void {
  const viewport = document.querySelector('meta[name=viewport]') as HTMLMetaElement;
  const usual = viewport.content;
  viewport.content = `${usual}, maximum-scale=1`;
  signal.addEventListener('abort', () => (viewport.content = usual));

  const report = (): void => onChange((window.visualViewport?.scale ?? 1) > 1.05);
  window.visualViewport?.addEventListener('resize', report, { signal });
  report();
}
