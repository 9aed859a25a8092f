/** `localStorage` or `sessionStorage`. Merely naming either throws where site data is blocked. */
export type GetStorage = () => Storage;

/** The work's result, or `undefined` if the storage is absent, blocked or full. */
export function tryStorage<Result>(
  getStorage: GetStorage,
  work: (storage: Storage) => Result,
): Result | undefined {
  try {
    return work(getStorage());
  } catch {
    return undefined;
  }
}
