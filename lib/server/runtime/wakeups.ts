import type pg from "pg";
import type { Logger } from "pino";
import { findChangedCases, type CaseMark } from "../store/find-changed-cases";
import { openListener } from "./listener";

const RECHECK_MS = 2000;

export interface Watch {
  /** Resolves on a notification, once a case has moved on from its mark, when the time is up, or on the signal. */
  changeFrom(mark: CaseMark | undefined, timeoutMs: number, signal: AbortSignal): Promise<void>;
  stop(): void;
}

/** Lets requests wait for a case to change while holding no database connection. */
export interface Wakeups {
  /** Watch before reading the case, so that a change between the read and the wait is not missed. */
  watch(caseId: string): Watch;
  /** Likewise for an account's work for observers. Nothing rechecks it, so wait only a short time at once. */
  watchWork(account: string): Watch;
  caseChanged(caseId: string): void;
  workAdded(account: string): void;
  accountChanged(account: string): void;
  countWaiters(): number;
  /** Ends every wait, now and from now on, for shutdown. */
  release(): void;
  isReleased(): boolean;
  close(): Promise<void>;
}

interface Waiter {
  mark: CaseMark | undefined;
  wake: () => void;
}

export async function openWakeups(pool: pg.Pool, log: Logger): Promise<Wakeups> {
  const waitersByTopic = new Map<string, Set<Waiter>>();
  const everyWaiter = (): Waiter[] => [...waitersByTopic.values()].flatMap((waiters) => [...waiters]);
  let released = false;

  function wake(topic: string): void {
    const [kind, id = ""] = topic.split(":");
    const waiters =
      kind === "account"
        ? everyWaiter().filter(({ mark }) => mark?.account === id)
        : (waitersByTopic.get(topic) ?? []);
    for (const waiter of waiters) waiter.wake();
  }

  /** One query for all waiters, which makes up for any notification that was lost. */
  async function recheck(): Promise<void> {
    const marks = everyWaiter().flatMap(({ mark }) => mark ?? []);
    if (marks.length === 0) return;
    // Without the database each looks for itself, and so hears of the outage.
    const changed = await findChangedCases(pool, marks).catch(() => marks.map(({ id }) => id));
    for (const id of changed) wake(`case:${id}`);
  }

  function watch(topic: string): Watch {
    let missed = false;
    const remember = (): void => void (missed = true);
    const waiter: Waiter = { mark: undefined, wake: remember };
    const waiters = waitersByTopic.get(topic) ?? new Set();
    waitersByTopic.set(topic, waiters.add(waiter));

    return {
      changeFrom: (mark, timeoutMs, signal) =>
        new Promise((resolve) => {
          const timer = setTimeout(finish, timeoutMs);
          function finish(): void {
            clearTimeout(timer);
            signal.removeEventListener("abort", finish);
            waiter.wake = remember;
            missed = false;
            resolve();
          }
          signal.addEventListener("abort", finish);
          waiter.mark = mark;
          waiter.wake = finish;
          if (missed || released || signal.aborted) finish();
        }),
      stop(): void {
        waiters.delete(waiter);
        if (waiters.size === 0) waitersByTopic.delete(topic);
      },
    };
  }

  const listener = await openListener(pool.options, log, wake);
  const rechecking = setInterval(() => void recheck(), RECHECK_MS).unref();

  function publish(topic: string): void {
    wake(topic);
    listener.announce(topic);
  }

  function release(): void {
    released = true;
    for (const waiter of everyWaiter()) waiter.wake();
  }

  return {
    watch: (caseId) => watch(`case:${caseId}`),
    watchWork: (account) => watch(`work:${account}`),
    workAdded: (account) => publish(`work:${account}`),
    caseChanged: (caseId) => publish(`case:${caseId}`),
    accountChanged: (account) => publish(`account:${account}`),
    countWaiters: () => everyWaiter().length,
    release,
    isReleased: () => released,
    async close(): Promise<void> {
      release();
      clearInterval(rechecking);
      await listener.close();
    },
  };
}
