import { useSyncExternalStore } from "react";

const TICK_MS = 1000;

let offsetMs = 0;
let timer: ReturnType<typeof setInterval> | undefined;
const listeners = new Set<() => void>();

/** Deadlines run on the database's clock, and this computer's may be wrong. */
export function setServerTime(now: string): void {
  offsetMs = Date.parse(now) - Date.now();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  timer ??= setInterval(() => listeners.forEach((each) => each()), TICK_MS);
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    clearInterval(timer);
    timer = undefined;
  };
}

/** Something read off the clock. The component renders again only when that reading changes. */
export function useClock<Reading extends string | boolean>(read: (nowMs: number) => Reading): Reading {
  const reading = (): Reading => read(Math.floor((Date.now() + offsetMs) / TICK_MS) * TICK_MS);
  return useSyncExternalStore(subscribe, reading, reading);
}
