import type { Point } from '../../engine/sim/body';
import { visit } from '../navigation/history';

const DOUBLE_TAP_MS = 350;

/** A tap that opens a screen leaves a cover where it fell, so that a double tap presses nothing there. */
export function coverDoubleTaps(): void {
  const cover = Object.assign(document.createElement('div'), { className: 'tap-cover' });
  cover.dataset.guarded = '';
  let recentTap: Point | undefined;
  let timer: ReturnType<typeof setTimeout>;

  function uncover(): void {
    recentTap = undefined;
    cover.remove();
  }

  function onPointerUp({ target, clientX, clientY }: PointerEvent): void {
    // Or quick taps on Back, screen after screen, would never get through.
    if (target === cover) return;
    recentTap = { x: clientX, y: clientY };
    clearTimeout(timer);
    timer = setTimeout(uncover, DOUBLE_TAP_MS);
  }

  addEventListener('pointerup', onPointerUp, { capture: true });
  visit.subscribe(() => {
    if (!recentTap) return;
    cover.style.left = `${recentTap.x}px`;
    cover.style.top = `${recentTap.y}px`;
    // The body is Preact's.
    document.documentElement.append(cover);
  });
}
