import assert from "node:assert/strict";
import { Agent } from "undici";
import { createClient } from "@/lib/sdk";

export interface WaitingAgents {
  /** Resolves once each has seen its action authorized. */
  allAwake: Promise<unknown>;
  /** The requests so far that failed, and that the SDK sent again. */
  failures: string[];
  /** Sends every later request to another server, as a proxy would. */
  moveTo: (url: string) => void;
  giveUp: () => void;
}

/** One agent for each action, with the SDK's wait and a connection of its own. */
export function waitFor(ids: string[], { url, key }: { url: string; key: string }): WaitingAgents {
  let upstream = url;
  // One each, since every listener on a signal makes the next slower to add.
  const agents = ids.map((id) => ({ id, over: new AbortController() }));
  const failures: string[] = [];

  async function wait({ id, over }: { id: string; over: AbortController }): Promise<void> {
    const own = { dispatcher: new Agent({ connections: 1 }) } as object;
    const client = createClient({
      url,
      key,
      fetch: (input, init) =>
        fetch(typeof input === "string" ? input.replace(url, upstream) : input, { ...init, ...own }),
    });
    const action = await client.wait(id, {
      waitMs: Infinity,
      signal: over.signal,
      onTransientError: ({ message }) => failures.push(message),
    });
    assert.deepEqual([action.id, action.status], [id, "authorized"]);
  }
  const allAwake = Promise.all(agents.map(wait));
  // Whoever awaits it still gets the failure. Until then it must not end the process, which has servers to stop.
  allAwake.catch(() => null);
  return {
    allAwake,
    failures,
    moveTo: (other) => (upstream = other),
    giveUp: () => agents.forEach(({ over }) => over.abort()),
  };
}
