import type { PublishSource, Source } from "../../contracts/source";
import { digestOf } from "../digest";
import { assertExactJson } from "../exact-json";
import { countDown } from "../timers";
import type { ObserverSettings } from "./observer-settings";

export interface Publisher {
  send(body: PublishSource, signal?: AbortSignal): Promise<Source>;
  /** Obligo keeps every publication, so one that repeats the last is sent only every `refreshMs`. */
  sendIfNews(body: PublishSource, signal: AbortSignal): Promise<unknown>;
  /** Resolves when all that is on its way for the ref has arrived or failed. */
  idle(ref: string): Promise<unknown>;
}

export function createPublisher({ client, refreshMs }: ObserverSettings): Publisher {
  const turns = new Map<string, Promise<unknown>>();
  // Oldest first.
  const recent = new Map<string, { digest: string; leftMs: () => number }>();
  const idle = (ref: string): Promise<unknown> => turns.get(ref) ?? Promise.resolve();

  /** One at a time for each ref, so that a repeated request cannot land after a later word. */
  function inTurn<Value>(ref: string, work: () => Promise<Value>): Promise<Value> {
    const done = idle(ref).then(work);
    const forget = (): void => {
      if (turns.get(ref) === ended) turns.delete(ref);
    };
    const ended = done.then(forget, forget);
    turns.set(ref, ended);
    return done;
  }

  function forgetOld(): void {
    for (const [ref, { leftMs }] of recent) {
      if (leftMs() > 0) return;
      recent.delete(ref);
    }
  }

  async function put(body: PublishSource, signal?: AbortSignal): Promise<Source> {
    forgetOld();
    recent.delete(body.ref);
    const digest = await digestOfContent(body);
    const source = await client.request("PUT /sources", { body }, { signal });
    recent.set(body.ref, { digest, leftMs: countDown(refreshMs) });
    return source;
  }

  return {
    idle,
    send: (body, signal) => inTurn(body.ref, () => put(body, signal)),
    sendIfNews: (body, signal) =>
      inTurn(body.ref, async () => {
        forgetOld();
        if ((await digestOfContent(body)) !== recent.get(body.ref)?.digest) await put(body, signal);
      }),
  };
}

function digestOfContent({ observed_at: _, ...content }: PublishSource): Promise<string> {
  assertExactJson(content);
  return digestOf(content);
}
