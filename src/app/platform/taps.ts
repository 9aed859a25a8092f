const CONTROLS = 'a[href], button, summary, [type=radio], [type=checkbox], [data-pressable]';

/** The control that a finger both landed on and lifted from. */
function tappedControl({ target, clientX, clientY }: Touch): HTMLElement | undefined {
  const control = (target as Element).closest?.<HTMLElement>(CONTROLS);
  return control?.contains(document.elementFromPoint(clientX, clientY)) ? control : undefined;
}

/**
 * Browsers send no `click` while another finger is down, nor for a hurried tap that slides. This
 * sends it, so that every button and link works with a thumb on the glass.
 */
export function clickOnEveryTap(): void {
  let hasSecondFinger = false;
  addEventListener('touchstart', ({ touches }) => (hasSecondFinger = touches.length > 1), {
    capture: true,
  });
  addEventListener('touchend', (event) => {
    // A touch that scrolled or pinched cannot be cancelled, and is no tap.
    if (!event.cancelable) return;
    for (const touch of Array.from(event.changedTouches)) {
      const control = tappedControl(touch);
      const maySlide = control && getComputedStyle(control).touchAction === 'none';
      if (!control || !(hasSecondFinger || maySlide)) continue;
      // Or a browser that does send its own would press it twice.
      event.preventDefault();
      control.click();
    }
  });
}
