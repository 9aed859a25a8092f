import type { VNode } from 'preact';
import { typefaceFor } from '../../engine/render/typeface';

/** What a player typed, which may be in any script and run either way. */
export function Name({ children }: { children: string }): VNode {
  return <bdi data-typeface={typefaceFor(children)}>{children}</bdi>;
}
