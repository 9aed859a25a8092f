import { BUTTON, createPads, pollPads, type Pad } from '../../engine/input/gamepads';

const POLL_MS = 30;
const FIRST_REPEAT_POLLS = 14;
const REPEAT_POLLS = 4;
const FOCUSABLE = 'a[href], button, input, select, summary, textarea, [tabindex="0"]';

interface Direction {
  key: string;
  x: number;
  y: number;
}

function directionOf({ left: { x, y, strength } }: Pad): Direction | undefined {
  if (strength < 0.5) return undefined;
  if (Math.abs(x) > Math.abs(y)) {
    return { key: x > 0 ? 'ArrowRight' : 'ArrowLeft', x: Math.sign(x), y: 0 };
  }
  return { key: y > 0 ? 'ArrowDown' : 'ArrowUp', x: 0, y: Math.sign(y) };
}

/** How far one box lies ahead of another; lying off to the side counts for more. */
function distanceAhead(from: DOMRect, to: DOMRect, { x, y }: Direction): number {
  const gapX = Math.max(0, to.left - from.right, from.left - to.right);
  const gapY = Math.max(0, to.top - from.bottom, from.top - to.bottom);
  const isAhead = x
    ? (to.left - from.left) * x > 1 && (to.right - from.right) * x > 1
    : (to.top - from.top) * y > 1 && (to.bottom - from.bottom) * y > 1;
  if (!isAhead) return Infinity;
  return x ? gapX + gapY * 8 : gapY + gapX / 2;
}

function isShown(element: Element): boolean {
  const isFolded = element.matches('details:not([open]) > div *');
  return (
    !isFolded &&
    element.getClientRects().length > 0 &&
    !element.closest('.result[data-guarded], .hud')
  );
}

function moveFocus(direction: Direction): void {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const targets = [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => !element.matches(':disabled') && isShown(element),
  );
  const from = targets.find((element) => element === document.activeElement);
  if (!from) return targets[0]?.focus();
  const distanceTo = (element: Element): number =>
    distanceAhead(from.getBoundingClientRect(), element.getBoundingClientRect(), direction);
  const [nearest] = targets.sort((a, b) => distanceTo(a) - distanceTo(b) || 0);
  if (nearest && distanceTo(nearest) < Infinity) nearest.focus();
  else scrollBy(0, direction.y * 120);
}

/** Offers a key to the focused control, and says whether it was taken. */
function sendKey(key: string): boolean {
  const event = new KeyboardEvent('keydown', { key, cancelable: true, bubbles: true });
  return !document.activeElement?.dispatchEvent(event);
}

function steer(direction: Direction): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement && focused.type === 'range' && direction.x) {
    focused.stepUp(direction.x);
    focused.dispatchEvent(new Event('input'));
  } else if (focused instanceof HTMLSelectElement && direction.x) {
    focused.selectedIndex = (focused.selectedIndex + direction.x + focused.length) % focused.length;
  } else if (!sendKey(direction.key)) moveFocus(direction);
}

/** A script cannot open a list, so left and right go through it, and this confirms the pick. */
function activate(): void {
  const focused = document.activeElement as HTMLElement | null;
  if (focused instanceof HTMLSelectElement) focused.dispatchEvent(new Event('change'));
  else if (!sendKey('Enter')) focused?.click();
}

function goBack(): void {
  // Sent as a key first, so that a new sheet's tap guard hears a button that is still being pressed.
  if (sendKey('Escape')) return;
  const dialog = [...document.querySelectorAll('dialog')].at(-1);
  if (dialog) dialog.close();
  else document.querySelector<HTMLElement>('[data-back]:not(.result[data-guarded] *)')?.click();
}

/** Gamepads have no events, so they are polled, but only while one is connected. */
export function driveMenusByGamepad(): void {
  const pads = createPads();
  let timer: ReturnType<typeof setInterval> | undefined;
  let heldPolls = 0;

  function poll(): void {
    if (!pollPads(pads)) return clearInterval(timer);
    const wasPressed = (button: number): boolean => pads.some((pad) => pad.wasPressed(button));
    const direction = directionOf(pads[0]) ?? directionOf(pads[1]);
    const repeats = heldPolls >= FIRST_REPEAT_POLLS && heldPolls % REPEAT_POLLS === 0;
    const pauseButton = document.querySelector<HTMLElement>('[data-live] [data-pause]');
    if (pauseButton) {
      if (wasPressed(BUTTON.start)) pauseButton.click();
    } else if (wasPressed(BUTTON.south) || wasPressed(BUTTON.start)) {
      activate();
    } else if (wasPressed(BUTTON.east)) goBack();
    else if (direction && (heldPolls === 0 || repeats)) {
      document.documentElement.dataset.gamepad = '';
      steer(direction);
    }
    heldPolls = direction ? heldPolls + 1 : 0;
    for (const pad of pads) pad.endTick();
  }

  function startPolling(): void {
    clearInterval(timer);
    timer = setInterval(poll, POLL_MS);
  }
  addEventListener('gamepadconnected', startPolling);
  // Home shows before this file arrives, so a gamepad's event may have come and gone.
  startPolling();
}
