import type { Camera } from '../../engine/render/camera';

/** Tells CSS where the field lies, for the backdrop behind it and the words over it. */
export function placeField(root: HTMLElement, { frame, isTurned }: Camera): void {
  for (const [side, pixels] of Object.entries(frame)) {
    root.style.setProperty(`--field-${side}`, `${pixels}px`);
  }
  root.querySelector('.backdrop')?.toggleAttribute('data-turned', isTurned);
}
