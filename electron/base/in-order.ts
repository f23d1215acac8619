/** Enough to keep the browser or the disk busy. No more than this many results are ever held in memory. */
const AHEAD = 8;

/** Works on several items at once, and yields their results in the order given. */
export async function* inOrder<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Promise<Result>,
): AsyncGenerator<Result> {
  const underWay: Promise<Result>[] = [];
  for (const [index, item] of items.entries()) {
    const result = work(item, index);
    // It is awaited in its turn; until then a rejection must not count as unhandled.
    result.catch(() => {});
    underWay.push(result);
    if (underWay.length >= AHEAD) yield await (underWay.shift() as Promise<Result>);
  }
  for (const result of underWay) yield await result;
}
