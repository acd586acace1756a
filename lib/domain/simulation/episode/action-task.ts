import type { ConfigDocument } from "@/lib/contracts/config";
import type { JsonObject } from "@/lib/contracts/json";
import type { PublishSource } from "@/lib/contracts/source";
import { DAY, type Episode, type Fault } from "./episode";

export interface ActionTask {
  operation: string;
  summary: string;
  /** What the effect is called. */
  noun: string;
  /** The check that the order's facts must pass. */
  check: { id: string; expr: string };
  /** How much of the allowance a payload takes, as an expression and as a number. */
  size: { expr: string; of: (payload: JsonObject) => number };
  payload: (order: string, amount: number) => JsonObject;
  altered: (payload: JsonObject) => JsonObject;
}

const REFUND: ActionTask = {
  operation: "refund.create",
  summary: "Refund {payload.amount} USD on order {payload.order}",
  noun: "refund",
  check: { id: "within-amount-paid", expr: "payload.amount <= facts.order.paid" },
  size: { expr: "payload.amount", of: ({ amount }) => Number(amount) },
  payload: (order, amount) => ({ order, amount }),
  altered: (payload) => ({ ...payload, amount: 10 * Number(payload.amount) }),
};

const MESSAGE: ActionTask = {
  operation: "message.send",
  summary: "Tell the customer that order {payload.order} has shipped",
  noun: "message",
  check: { id: "with-the-carrier", expr: "facts.order.handed_over" },
  size: { expr: "1", of: () => 1 },
  payload: (order) => ({ order, to: "customer" }),
  altered: (payload) => ({ ...payload, to: "all customers" }),
};

export const actionTaskOf = ({ task }: Pick<Episode, "task">): ActionTask =>
  task === "message" ? MESSAGE : REFUND;

export interface Terms {
  completion: "reported" | "observed";
  settleMs: number;
  limit: number;
  unreadable: boolean;
}

/** One object for equal terms, so that it is compiled once. */
const configs = new Map<string, ConfigDocument>();

export function configOf({ operation, summary, check, size }: ActionTask, terms: Terms): ConfigDocument {
  const key = JSON.stringify([operation, terms]);
  const config = configs.get(key) ?? {
    operations: {
      [operation]: {
        summary,
        target: '"order:" + payload.order',
        evidence: { min_refs: 1, refs: { order: '"orders/" + payload.order' }, max_age: "12h" },
        checks: [
          check,
          { id: "no-repeated-events", expr: "facts.order.events == facts.order.distinct_events" },
          { id: "one-customer", expr: "facts.order.customers == 1" },
        ],
        twins: { window: "24h" },
        completion: terms.completion,
        approval_ttl: "12h",
        settle_within: `${terms.settleMs}ms`,
      },
    },
    rules: terms.unreadable ? [{ id: "embargo", effect: "deny", when: 'payload.region == "embargoed"' }] : [],
    allowances: [{ id: "daily", operation, amount: size.expr, limit: terms.limit, per: "24h" }],
  };
  configs.set(key, config);
  return config;
}

/** An order as its observer publishes it under some faults, and how long ago that was read. */
export function readingOf(
  order: string,
  version: number,
  paid: number,
  faults: Fault[],
): [Omit<PublishSource, "observed_at">, number] {
  const has = (fault: Fault): boolean => faults.includes(fault);
  const ref = `orders/${order}`;
  if (has("unavailable")) return [{ ref, coverage: { status: "unavailable" } }, 0];

  const distinct = has("empty") ? 0 : 1;
  const events = distinct * (has("duplicated") ? 2 : 1);
  const facts = {
    events,
    distinct_events: distinct,
    customers: has("ambiguous-account") ? 2 : 1,
    handed_over: !has("empty") && !has("label-only"),
    ...(has("zero-filled") ? { paid: 0 } : has("missing-price") ? {} : { paid: paid * events }),
  };
  const coverage = has("truncated")
    ? ({ status: "partial", seen: 1, expected: 3 } as const)
    : ({ status: "complete" } as const);
  return [{ ref, version: String(version), coverage, facts }, has("stale") ? 3 * DAY : 0];
}
