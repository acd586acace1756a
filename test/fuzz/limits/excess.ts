import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { API_PREFIX } from "@/lib/contracts/http-request";
import { newAccount } from "@/test/account";
import type { Headers } from "@/test/api-client";

/** The heap that a server gets while it is sent too much. */
export const HEAP_MB = 192;
export const CAPPED = { NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` };

/** A request that goes past a limit. */
export interface Excess {
  /** Its method and path. An admin sends it, unless it is `by` a key. */
  to: string;
  by?: "agent" | "observer";
  headers?: Headers;
  /** A number is a length that is declared, and never sent. */
  body?: () => string | Buffer | object | number;
  /** In the answer, which is a refusal unless the excess is recorded as a reason for holding an action. */
  says: RegExp;
}

const TREE = { type: "array", items: { $ref: "#/$defs/tree" } };
const CONFIG = JSON.stringify({
  operations: {
    tree: {
      payload: { $defs: { tree: { anyOf: [TREE, TREE] } }, properties: { x: { $ref: "#/$defs/tree" } } },
    },
    patterned: { payload: { properties: { x: { type: "string", pattern: "^(a+)+$" } } } },
  },
  rules: [
    {
      id: "pairs",
      operation: "pairs",
      when: "payload.xs.all(a, payload.xs.all(b, a == b))",
      effect: "allow",
    },
    { id: "search", operation: "search", when: "payload.xs.all(a, !payload.x.contains(a))", effect: "allow" },
    { id: "prices", operation: "prices", when: "payload.xs.exists(a, a.price > 5)", effect: "allow" },
  ],
});

/** Makes an account, and gives what sends an excess to it. */
export async function openSender(server: {
  url: string;
}): Promise<(excess: Excess) => Promise<{ status: number; text: string }>> {
  const account = await newAccount(server, CONFIG);
  return async ({ to, by, headers, body }) => {
    const [method, path = ""] = to.split(" ");
    const made = body?.() ?? "";
    const sent = request(server.url + API_PREFIX + path, {
      method,
      agent: false,
      headers: { ...account[by ?? "admin"].headers, "content-type": "application/json", ...headers },
    });
    if (typeof made === "number") sent.setHeader("content-length", made).flushHeaders();
    else sent.end(typeof made === "string" || Buffer.isBuffer(made) ? made : JSON.stringify(made));
    const [reply] = (await once(sent, "response")) as [IncomingMessage];
    // The server may hang up on the rest of a body that it has refused.
    sent.on("error", () => undefined);
    const answer = { status: reply.statusCode ?? 0, text: await text(reply) };
    sent.destroy();
    return answer;
  };
}

export const many = <Item>(count: number, item: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => item(index));
export const nested = (depth: number): string => `${"[".repeat(depth)}1${"]".repeat(depth)}`;
