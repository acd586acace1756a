import { refuse, type Result } from "@/lib/contracts/result";
import type { Runtime } from "../runtime/runtime";
import type { Wakeups } from "../runtime/wakeups";
import type { CaseMark } from "./find-changed-cases";
import { type InTurn, takeTurns } from "./take-turns";

/** For each process. Each holds a socket and its request in memory. */
export const MAX_WAITERS = 10_000;

/**
 * Four batches of loads. Every waiter looks at once after a restart or a change to the account, and would otherwise
 * fill memory with loaded cases, and the pool's queue ahead of every start.
 */
const LOOKS_AT_ONCE = 128;

const FULL = refuse(
  "unavailable",
  `This process already holds ${MAX_WAITERS} waits. Send the same request again, or run another process.`,
  { retryAfterSeconds: 5 },
);

export interface Wait {
  waitMs: number;
  signal: AbortSignal;
}

const crowds = new WeakMap<Wakeups, { size: number; inTurn: InTurn }>();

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
  const crowd = crowds.get(wakeups) ?? { size: 0, inTurn: takeTurns(LOOKS_AT_ONCE) };
  crowds.set(wakeups, crowd);
  if (crowd.size >= MAX_WAITERS) return FULL;

  const deadline = performance.now() + waitMs;
  const isOver = (): boolean => performance.now() >= deadline || signal.aborted || wakeups.isReleased();
  const watch = wakeups.watch(id);
  crowd.size++;
  try {
    for (;;) {
      const seen = await crowd.inTurn(() => look(isOver));
      if ("ok" in seen) return seen;
      await watch.changeFrom(seen, Math.ceil(deadline - performance.now()) + 1, signal);
    }
  } finally {
    crowd.size--;
    watch.stop();
  }
}
