import assert from "node:assert/strict";
import type { QueueFilter } from "@/lib/contracts/queue";
import { toCursor } from "@/lib/server/store/pages";
import { type Request, type Sample, sampleOf, type Side } from "./side";

type Filter = Partial<QueueFilter>;

const DAY_MS = 86_400_000;
const PAGE = 100;
const EQUAL = ["kind", "operation", "actor", "risk", "status", "run_id", "target"] as const;

interface Expected {
  finds?: "nothing";
  as?: "auditor";
}

function queue(
  group: Request["group"],
  name: string,
  filter: Filter | ((known: Record<"open" | "completed", Sample>, side: Side) => Filter),
  { finds, as }: Expected = {},
): Request {
  const prepare: Request["prepare"] = (side) => async (round) => {
    const known = { open: sampleOf(side.open, round), completed: sampleOf(side.completed, round) };
    const query = { limit: PAGE, ...(typeof filter === "function" ? filter(known, side) : filter) };
    const { items } = await side[as ?? "reviewer"]("GET /queue", { account: side.account, query });
    assert.equal(items.length === 0, finds === "nothing", name);
    for (const item of items) {
      assert.equal(item.status === "needs-review", query.view !== "decided");
      for (const field of EQUAL) assert.equal(item[field], query[field] ?? item[field]);
    }
  };
  return { group, name, prepare };
}

/** Half-way through the history, which expires a year after it was proposed. */
const halfWay = ({ latest }: Side, days = 0): string =>
  toCursor([latest.getTime() + (days - 45) * DAY_MS, "act"]);

const NOTHING = { finds: "nothing" } as const;
const view = "decided";

const INBOX: Request[] = [
  queue("inbox", "ready", {}),
  queue("inbox", "ready, deep page", (_, side) => ({ cursor: halfWay(side, 365) })),
  queue("inbox", "blocked", { view: "blocked" }),
  queue("inbox", "blocked, deep page", (_, side) => ({ view: "blocked", cursor: halfWay(side, 365) })),
  queue("inbox", "decided", { view }),
  queue("inbox", "decided, deep page", (_, side) => ({ view, cursor: halfWay(side) })),
  queue("inbox", "ready, for an auditor (none)", {}, { ...NOTHING, as: "auditor" }),
  ...(["reviewer", "auditor"] as const).map((person): Request => ({
    group: "inbox",
    name: `counts, for the ${person}`,
    prepare: (side) => async () => {
      const { ready, blocked } = await side[person]("GET /queue/counts", { account: side.account });
      assert.ok(blocked.count > 0 && ready.count > 0 === (person === "reviewer"));
    },
  })),
  {
    group: "inbox",
    name: "pulse",
    prepare: (side) => async () =>
      assert.ok((await side.reviewer("GET /pulse", { account: side.account })).token),
  },
  {
    group: "inbox",
    name: "counts of reports",
    prepare: (side) => async () => {
      const { to_release } = await side.reviewer("GET /reports/counts", { account: side.account });
      assert.equal(to_release.count, 0);
    },
  },
];

const FILTERS: Request[] = [
  {
    group: "filters",
    name: "choices",
    prepare: (side) => async () => {
      assert.equal((await side.reviewer("GET /queue/choices", { account: side.account })).actors.length, 3);
    },
  },
  queue("filters", "ready: kind", { kind: "action" }),
  queue("filters", "ready: kind (none)", { kind: "statement" }, NOTHING),
  queue("filters", "ready: operation", { operation: "email.send" }),
  queue("filters", "ready: operation (3 in all)", { operation: "account.close" }),
  queue("filters", "ready: operation (none)", { operation: "order.lookup" }, NOTHING),
  queue("filters", "ready: actor", { actor: "night-shift" }),
  queue("filters", "ready: risk", { risk: "high" }),
  queue("filters", "ready: run", ({ open }) => ({ run_id: open.run_id })),
  queue("filters", "ready: target", ({ open }) => ({ target: `order:${open.order}` })),
  queue("filters", "ready: ref", ({ open }) => ({ ref: `tickets/${open.order}` })),
  queue("filters", "ready: operation, actor, risk", {
    operation: "refund.create",
    actor: "billing-agent",
    risk: "high",
  }),
  queue("filters", "blocked: risk", { view: "blocked", risk: "low" }),
  queue("filters", "decided: kind (none)", { view, kind: "statement" }, NOTHING),
  queue("filters", "decided: operation", { view, operation: "refund.create" }),
  queue("filters", "decided: operation (1%)", { view, operation: "coupon.issue" }),
  queue("filters", "decided: operation (3 in all)", { view, operation: "account.close" }),
  queue("filters", "decided: actor", { view, actor: "night-shift" }),
  queue("filters", "decided: actor (none)", { view, actor: "nobody" }, NOTHING),
  queue("filters", "decided: risk", { view, risk: "medium" }),
  queue("filters", "decided: status", { view, status: "completed" }),
  queue("filters", "decided: status (2%)", { view, status: "failed" }),
  queue("filters", "decided: run", ({ completed }) => ({ view, run_id: completed.run_id })),
  queue("filters", "decided: run (none)", { view, run_id: "run-0" }, NOTHING),
  queue("filters", "decided: target", ({ completed }) => ({ view, target: `order:${completed.order}` })),
  queue("filters", "decided: ref (none)", ({ open }) => ({ view, ref: `tickets/${open.order}` }), NOTHING),
  queue("filters", "decided: actor, risk, status", {
    view,
    actor: "billing-agent",
    risk: "high",
    status: "rejected",
  }),
  queue("filters", "decided: risk, status (none)", { view, risk: "low", status: "rejected" }, NOTHING),
];

const SEARCH: Request[] = [
  queue("search", "ready: rare word", ({ open }) => ({ q: open.order })),
  queue("search", "ready: common word", { q: "refund" }),
  queue("search", "ready: no match", { q: "zeppelin" }, NOTHING),
  queue("search", "ready: word common only in decided", { q: "lookup" }, NOTHING),
  queue("search", "decided: rare word", ({ completed }) => ({ view, q: completed.order })),
  queue("search", "decided: common word", { view, q: "refund" }),
  queue("search", "decided: word in 2%", { view, q: "coupon" }),
  queue("search", "decided: prefix of a common word", { view, q: "ref" }),
  queue("search", "decided: prefix of 100 numbers", ({ completed }) => ({
    view,
    q: completed.order.slice(0, -2),
  })),
  queue("search", "decided: prefix of every number", { view, q: "10" }),
  queue("search", "decided: common and rare word", ({ completed }) => ({
    view,
    q: `order ${completed.order}`,
  })),
  queue("search", "decided: two common words", { view, q: "refund damaged" }),
  queue("search", "decided: two common words (none)", { view, q: "refund delayed" }, NOTHING),
  queue("search", "decided: no match", { view, q: "zeppelin" }, NOTHING),
  queue("search", "decided: rare word, actor", ({ completed }) => ({
    view,
    q: completed.order,
    actor: "billing-agent",
  })),
  queue("search", "decided: common word, risk", { view, q: "damaged", risk: "high" }),
  queue("search", "decided: common word, rare operation", { view, q: "damaged", operation: "account.close" }),
  queue("search", "palette: common word", { q: "refund", limit: 5 }),
  {
    group: "search",
    name: "palette: reports (none)",
    prepare: (side) => async () => {
      const query = { q: "refund", limit: 5 };
      assert.deepEqual((await side.reviewer("GET /reports", { account: side.account, query })).items, []);
    },
  },
];

export const INBOX_REQUESTS = [...INBOX, ...FILTERS, ...SEARCH];
