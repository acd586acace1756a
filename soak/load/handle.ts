import { randomUUID } from "node:crypto";
import type { ReportedResult } from "@/lib/contracts/action-commands";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Terms } from "../ledger";
import type { Mischief } from "../plan";
import { APPROVAL_MS, WAIT_MS } from "../rules";
import type { Wire } from "./wire";

/** Undefined for a refusal. */
type Answer = Promise<Bundle | undefined>;

/** One action, as its agent and its reviewer can work on it. */
export interface Handle {
  proposed: Bundle;
  read(): Answer;
  /** One try, so that an outage ends it. */
  wait(server?: number): Answer;
  approve(seen: Bundle, options?: { lastsMs?: number; server?: number }): Answer;
  reject(seen: Bundle): Answer;
  revoke(): Answer;
  revise(seen: Bundle, terms: Terms): Answer;
  cancel(): Answer;
  /** With a fresh attempt, which it gives back if that was let start. */
  start(terms: Terms): Promise<string | undefined>;
  report(attempt: string, result: ReportedResult): Answer;
}

export const termsOf = (action: Bundle): Terms => action.proposed_action.payload as Terms;

/** Of those that rest on no source, half cite a ref that nobody publishes. */
function refsOf({ cites, amount }: Terms): { ref: string; version?: string }[] {
  if (cites) return [{ ref: cites.ref, version: String(cites.version) }];
  return amount % 2 === 0 ? [{ ref: `tickets/${amount}` }] : [];
}

/** `action` is both its request id and its target. */
export async function propose(
  wire: Wire,
  action: string,
  terms: Terms,
  mischief?: Mischief,
): Promise<Handle> {
  const { operation } = terms;
  const proposed_action = { operation, target: action, payload: terms };
  const proposed = await wire.insist({
    by: "agent",
    route: "POST /actions",
    input: { body: { request_id: action, proposed_action, input_refs: refsOf(terms) } },
    order: { kind: "propose", action },
    mischief,
  });
  if (!proposed) throw new Error(`The proposal of ${action} was refused.`);

  const params = { id: proposed.id };
  const reading = { by: "agent", route: "GET /actions/{id}" } as const;
  const deciding = { by: "person", route: "POST /actions/{id}/decisions", mischief } as const;
  const agent = { by: "agent", mischief } as const;
  return {
    proposed,
    read: () => wire.insist({ ...reading, input: { params }, order: { kind: "read", action } }),
    wait: (server) =>
      wire.once({
        ...reading,
        input: { params, query: { wait: `${WAIT_MS}ms` } },
        order: { kind: "wait", action },
        server,
      }),
    approve: ({ binding }, { lastsMs = APPROVAL_MS, server } = {}) =>
      wire.insist({
        ...deciding,
        input: { params, body: { decision: "approve", binding, expires_in: `${lastsMs}ms` } },
        order: { kind: "approve", action, binding, lastsMs },
        server,
      }),
    reject: ({ binding }) =>
      wire.insist({
        ...deciding,
        input: { params, body: { decision: "reject", binding, reason: "Not justified." } },
        order: { kind: "reject", action },
      }),
    revoke: () =>
      wire.insist({
        ...deciding,
        route: "POST /actions/{id}/revocations",
        input: { params, body: { reason: "Second thoughts." } },
        order: { kind: "revoke", action },
      }),
    revise: ({ binding }, payload) =>
      wire.insist({
        ...agent,
        route: "POST /actions/{id}/revisions",
        input: { params, body: { binding, payload, input_refs: refsOf(payload) } },
        order: { kind: "revise", action },
      }),
    cancel: () =>
      wire.insist({
        ...agent,
        route: "POST /actions/{id}/cancel",
        input: { params, body: {} },
        order: { kind: "cancel", action },
      }),
    async start(payload) {
      const attempt = randomUUID().slice(0, 13);
      const started = await wire.insist({
        ...agent,
        route: "POST /actions/{id}/start",
        input: { params, body: { attempt, operation, target: action, payload } },
        order: { kind: "start", action, attempt, terms: payload },
      });
      return started && attempt;
    },
    report: (attempt, result) =>
      wire.insist({
        ...agent,
        route: "POST /actions/{id}/outcome",
        input: { params, body: { attempt, result } },
        order: { kind: "report", action, result },
      }),
  };
}
