/** `filter` in place: a tick removes bodies without making garbage. Keeps the order. */
export function removeWhere<Item>(items: Item[], isGone: (item: Item) => boolean): void {
  let kept = 0;
  // By index: it runs on every list of bodies in every tick.
  for (let index = 0; index < items.length; index++) {
    const item = items[index] as Item;
    if (!isGone(item)) items[kept++] = item;
  }
  if (kept < items.length) items.length = kept;
}

/** The item at an index that must exist: a bad index is a bug, so it throws. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`);
  return item;
}

/** The item at an index of a list that repeats both ways, as a ring or a looped tune does. */
export function cycle<Item>(items: ArrayLike<Item>, index: number): Item {
  return at(items, ((index % items.length) + items.length) % items.length);
}

/** A count of 0 for each key. */
export function zeroes<Key extends string>(keys: readonly Key[]): Record<Key, number> {
  return Object.fromEntries(keys.map((key) => [key, 0])) as Record<Key, number>;
}

/** The ids of a content table, in its order. */
export function idsOf<Id extends string>(table: Readonly<Record<Id, unknown>>): Id[] {
  return Object.keys(table) as Id[];
}

/** Something made from each entry of a content table, under the same ids. */
export function mapTable<Id extends string, Entry, Made>(
  table: Readonly<Record<Id, Entry>>,
  make: (entry: Entry, id: Id) => Made,
): Record<Id, Made> {
  return Object.fromEntries(idsOf(table).map((id) => [id, make(table[id], id)])) as Record<
    Id,
    Made
  >;
}
