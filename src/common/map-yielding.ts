const AT_A_TIME = 4;

// A browser has no `setImmediate`, and nothing to let in.
const pause = (): unknown => globalThis.setImmediate && new Promise((done) => setImmediate(done));

/** Like `map`, but a compiler that ends meanwhile is followed by the next one at once. */
export async function mapYielding<Item, Result>(
  items: readonly Item[],
  change: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    if (results.length % AT_A_TIME === 0) await pause();
    results.push(change(item));
  }
  return results;
}
