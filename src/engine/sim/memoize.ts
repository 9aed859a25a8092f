/**
 * Makes a value, such as a sprite, once for each key, and keeps it for as long as the key lives.
 * `detail` is only read that first time.
 */
export function memoize<Key extends object, Value, Detail = void>(
  make: (key: Key, detail: Detail) => Value,
): (key: Key, detail: Detail) => Value {
  const values = new WeakMap<Key, Value>();
  return (key, detail) => {
    let value = values.get(key);
    if (value === undefined) values.set(key, (value = make(key, detail)));
    return value;
  };
}
