import type { Server } from "node:net";

const LONGEST_HOLD_MS = 50;

/**
 * Node accepts one connection for each turn of its event loop, and a busy turn takes tens of milliseconds. So the
 * thousands of agents that come after a restart would time out before they were accepted, and come again. This puts
 * off work while connections are arriving in every turn, which keeps those turns short.
 */
export function acceptingFirst(server: Server): (work: () => void) => void {
  let held: (() => void)[] | undefined;
  let arriving = false;

  function releaseWhenQuiet(untilMs: number): void {
    if (arriving && performance.now() < untilMs) {
      arriving = false;
      setImmediate(releaseWhenQuiet, untilMs);
      return;
    }
    const due = held ?? [];
    held = undefined;
    for (const work of due) work();
  }

  server.on("connection", () => {
    arriving = true;
    if (held) return;
    held = [];
    setImmediate(releaseWhenQuiet, performance.now() + LONGEST_HOLD_MS);
  });
  return (work) => (held ? void held.push(work) : work());
}
