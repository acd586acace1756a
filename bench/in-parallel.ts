/** Works through the items with several clients at once. The results are in the order in which they came. */
export async function inParallel<Item, Done>(
  items: readonly Item[],
  work: (item: Item) => Promise<Done>,
  clients = 32,
): Promise<Done[]> {
  const done: Done[] = [];
  const queue = items.values();
  const client = async (): Promise<void> => {
    for (const item of queue) done.push(await work(item));
  };
  await Promise.all(Array.from({ length: clients }, client));
  return done;
}
