/**
 * Runs in the page. It skips a new sheet's entrance, and the moment for which it ignores taps.
 * Given a control, it returns its centre, if a finger there would press it now.
 */
export async function settle(control?: Element) {
  // With real timers there is nothing to step, and a tap waits for the guard by itself.
  while (window.stepTimers && document.querySelector('[data-guarded]')) {
    await window.stepTimers(200);
  }
  for (const animation of document.getAnimations()) {
    const isEndless = animation.effect!.getComputedTiming().endTime === Infinity;
    if (animation instanceof CSSAnimation && !isEndless) animation.finish();
  }
  if (!control || !window.stepFrames) return undefined;

  // The browser aims touches by the last frame that it drew.
  await window.stepFrames(0);
  const { x, y, width, height } = control.getBoundingClientRect();
  const centre = { x: x + width / 2, y: y + height / 2 };
  const isUncovered = control.contains(document.elementFromPoint(centre.x, centre.y));
  return isUncovered && !control.matches(':disabled') ? centre : undefined;
}
