/** setTimeout fires at once when given more than this. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface TimeLimit {
  /** Aborts when the time is up, or when the caller's signal does. */
  signal: AbortSignal;
  /** Resolves when the time is up. */
  passed: Promise<DOMException>;
  release(): void;
}

/** Once released it leaves no timer and no listener, which AbortSignal.timeout and .any cannot promise. */
export function limitTime(ms: number, outer?: AbortSignal): TimeLimit {
  const controller = new AbortController();
  const follow = (): void => controller.abort(outer?.reason);
  if (outer?.aborted) follow();
  outer?.addEventListener("abort", follow);

  let timer: ReturnType<typeof setTimeout>;
  const passed = new Promise<DOMException>((resolve) => {
    const expire = (): void => {
      const reason = new DOMException(`No result within ${ms} ms`, "TimeoutError");
      resolve(reason);
      controller.abort(reason);
    };
    timer = setTimeout(expire, Math.min(ms, LONGEST_TIMER_MS));
  });

  const release = (): void => {
    clearTimeout(timer);
    outer?.removeEventListener("abort", follow);
  };
  return { signal: controller.signal, passed, release };
}

/** Rejects with the signal's reason as soon as it aborts. */
export async function pause(ms: number, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  const limit = limitTime(ms, signal);
  await new Promise((resolve) => limit.signal.addEventListener("abort", resolve));
  limit.release();
  signal?.throwIfAborted();
}

/** Returns a function that gives the whole milliseconds left. Setting the system's clock does not move it. */
export function countDown(ms: number): () => number {
  const end = performance.now() + ms;
  return () => Math.max(0, Math.ceil(end - performance.now()));
}

/** Doubles from 0.1 to 5 seconds. The jitter keeps agents from all returning at once after a restart. */
export function backOffMs(failures: number): number {
  return Math.min(100 * 2 ** failures, 5000) * (0.5 + Math.random() / 2);
}
