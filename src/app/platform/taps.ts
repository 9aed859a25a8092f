const TEXT_FIELDS = '[type=text], textarea';
const CONTROLS = 'a[href], button, summary, label, [data-pressable]';

/** The control that a finger both landed on and lifted from. */
function tappedControl({ target, clientX, clientY }: Touch): HTMLElement | undefined {
  const control = (target as Element).closest?.<HTMLElement>(CONTROLS);
  return control?.contains(document.elementFromPoint(clientX, clientY)) ? control : undefined;
}

/**
 * Browsers send no `click` while another finger is down, nor for a hurried tap that slides. This
 * sends it, so that every button, link and field works with a thumb on the glass.
 */
export function clickOnEveryTap(): void {
  let hasSecondFinger = false;
  /** The fingers that may yet be taps, by id, in the order that they landed. */
  let candidates: number[] = [];

  function onTouchStart({ touches, changedTouches }: TouchEvent): void {
    hasSecondFinger = touches.length > 1;
    const landed = Array.from(changedTouches, ({ identifier }) => identifier);
    candidates = [...candidates.filter((id) => !landed.includes(id)), ...landed];
  }

  function onTouchEnd(event: TouchEvent): void {
    for (const touch of Array.from(event.changedTouches)) {
      const index = candidates.indexOf(touch.identifier);
      // A finger that stayed down through the whole of this one's touch is resting, not tapping.
      candidates = candidates.slice(index + 1);
      // A touch that scrolled or pinched cannot be cancelled, and is no tap.
      if (index < 0 || !event.cancelable) continue;
      const control = tappedControl(touch);
      const maySlide = control && getComputedStyle(control).touchAction === 'none';
      if (!control || !(hasSecondFinger || maySlide)) continue;
      // Or a browser that does send its own would press it twice.
      event.preventDefault();
      control.click();
      control.querySelector<HTMLElement>(TEXT_FIELDS)?.focus();
    }
  }

  addEventListener('touchstart', onTouchStart, { capture: true });
  addEventListener('touchend', onTouchEnd);
}
