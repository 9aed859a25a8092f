/**
 * Menus may be pinched, but play needs the whole screen. This undoes any zoom until the signal
 * aborts. A browser that is set always to allow zoom ignores it, so `onChange` hears whether it worked.
 */
export function holdZoomOut(onChange: (isZoomed: boolean) => void, signal: AbortSignal): void {
  const viewport = document.querySelector('meta[name=viewport]') as HTMLMetaElement;
  const usual = viewport.content;
  signal.addEventListener('abort', () => (viewport.content = usual));

  function update(): void {
    const isZoomed = (window.visualViewport?.scale ?? 1) > 1.05;
    viewport.content = isZoomed ? `${usual}, maximum-scale=1` : usual;
    onChange(isZoomed);
  }
  window.visualViewport?.addEventListener('resize', update, { signal });
  update();
}
