import type { VNode } from 'preact';
import type { Item } from '../../contract/presentation';
import type { BadgeLook } from '../../engine/render/colors';
import { Entry } from './entry';

/** The same token that the canvas draws, for a sheet. */
export function BadgeIcon({ badge: { symbol, color, isHazard } }: { badge: BadgeLook }): VNode {
  return (
    <svg
      class="badge"
      viewBox="-17 -17 34 34"
      style={{ color: `var(--${color})` }}
      aria-hidden="true"
    >
      {isHazard ? <path d="M0-17 17 0 0 17-17 0z" /> : <circle r="15" />}
      <path d={symbol} />
    </svg>
  );
}

/** What a run has picked up on its way, by name. */
export function ItemChips({ items }: { items: readonly Item[] }): VNode | null {
  if (items.length === 0) return null;
  return (
    <ul class="chips">
      {items.map(({ name, badge }) => (
        <li>
          {badge && <BadgeIcon badge={badge} />}
          {name}
        </li>
      ))}
    </ul>
  );
}

/** The same, with what each does. */
export function ItemList({ items }: { items: readonly Item[] }): VNode | null {
  if (items.length === 0) return null;
  return (
    <ul class="entries items">
      {items.map(({ name, description, badge }) => (
        <Entry name={name} description={description}>
          {badge && <BadgeIcon badge={badge} />}
        </Entry>
      ))}
    </ul>
  );
}
