import type { ComponentChildren, VNode } from 'preact';

interface Props {
  name: string;
  description?: string;
  /** Its picture. */
  children: ComponentChildren;
}

/** One thing in a list of class `entries`. */
export function Entry({ name, description, children }: Props): VNode {
  return (
    <li>
      {children}
      <p>
        <b>{name}</b>
        <small>{description}</small>
      </p>
    </li>
  );
}
