/** Uses a browser feature that play can do without. It may be absent, or throw, or reject. */
export async function optional<Result>(use: () => Result): Promise<Awaited<Result> | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}
