export type InTurn = <Value>(work: () => Promise<Value>) => Promise<Value>;

/** Runs at most `most` pieces of work at once, and the rest in the order in which they came. */
export function takeTurns(most: number): InTurn {
  const queue: (() => void)[] = [];
  let running = 0;
  return async (work) => {
    if (running < most) running++;
    else await new Promise<void>((resolve) => queue.push(resolve));
    try {
      return await work();
    } finally {
      const next = queue.shift();
      if (next) next();
      else running--;
    }
  };
}
