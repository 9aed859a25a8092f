import type { ComponentChildren, VNode } from 'preact';
import { claimTouch } from '../../engine/input/pointers';

interface Props {
  onPress(this: void): void;
  class: string;
  children: ComponentChildren;
  'aria-label'?: string;
  'data-pause'?: boolean;
  autofocus?: boolean;
}

function isOver(event: PointerEvent): boolean {
  const button = event.currentTarget as Element;
  return button.contains(document.elementFromPoint(event.clientX, event.clientY));
}

/** A button that works while another finger is down, when no `click` would come. */
export function ThumbButton({ onPress, ...attributes }: Props): VNode {
  return (
    <button
      {...attributes}
      onPointerUp={(event) => event.pointerType !== 'mouse' && isOver(event) && onPress()}
      // Or the click that follows a tap would press it again, or whatever took its place.
      onTouchEnd={claimTouch}
      onClick={onPress}
    />
  );
}
