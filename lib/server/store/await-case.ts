import type { Result } from "@/lib/contracts/result";
import type { Runtime } from "../runtime/runtime";
import type { CaseMark } from "./find-changed-cases";

export interface Wait {
  waitMs: number;
  signal: AbortSignal;
}

/**
 * Looks at a case again each time that it changes, until the look gives a reply. While the wait may go on, a look
 * can give only the case's mark, so that a waiter keeps nothing large in memory.
 */
export async function awaitCase<Reply>(
  { wakeups }: Runtime,
  id: string,
  { waitMs, signal }: Wait,
  look: (isOver: () => boolean) => Promise<Result<Reply> | CaseMark>,
): Promise<Result<Reply>> {
  const deadline = performance.now() + waitMs;
  const isOver = (): boolean => performance.now() >= deadline || signal.aborted || wakeups.isReleased();
  const watch = wakeups.watch(id);
  try {
    for (;;) {
      const seen = await look(isOver);
      if ("ok" in seen) return seen;
      await watch.changeFrom(seen, Math.ceil(deadline - performance.now()) + 1, signal);
    }
  } finally {
    watch.stop();
  }
}
