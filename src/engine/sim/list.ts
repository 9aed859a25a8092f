/** `filter` in place: a tick removes bodies without making garbage. Keeps the order. */
export function removeWhere<Item>(items: Item[], isGone: (item: Item) => boolean): void {
  let kept = 0;
  for (let index = 0; index < items.length; index++) {
    const item = items[index] as Item;
    if (!isGone(item)) items[kept++] = item;
  }
  if (kept < items.length) items.length = kept;
}

/** The item at an index, going round the list when past either end. The list must not be empty. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const { length } = items;
  return items[index >= 0 && index < length ? index : ((index % length) + length) % length] as Item;
}

/** A count of 0 for each key. */
export function zeroes<Key extends string>(keys: readonly Key[]): Record<Key, number> {
  return Object.fromEntries(keys.map((key) => [key, 0])) as Record<Key, number>;
}
