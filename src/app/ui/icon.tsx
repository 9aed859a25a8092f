import type { IconNode } from 'lucide';
import { h, type VNode } from 'preact';

interface Props {
  of: IconNode;
  /** It points along the line of text, so it is mirrored in a right-to-left language. */
  isDirectional?: boolean;
}

export function Icon({ of, isDirectional }: Props): VNode {
  return (
    <svg class={isDirectional ? 'icon directional' : 'icon'} viewBox="0 0 24 24" aria-hidden="true">
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
