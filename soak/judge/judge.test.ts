import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import type { Closing, Entry, Fault, FinalAction, Order, Reply, Terms } from "../ledger";
import { OPERATIONS, POOL_LIMIT } from "../rules";
import { toHistory } from "./history";
import { judge, standingOf, type PromiseName } from "./judge";

const OK = { status: 200 };
const LOST = { status: 0 };
const REFUSED = { status: 409, code: "obligations-unmet" };
const PLAIN = { operation: OPERATIONS.plain, amount: 1 };
const LARGE = { ...PLAIN, amount: 101 };

/** An exchange from one time to another, in milliseconds. */
function at(sent: number, ended: number, order: Order, reply: Reply = OK, server = 0): Entry[] {
  const exchange = JSON.stringify([sent, order]);
  return [
    { type: "sent", exchange, at: sent, server, order },
    { type: "ended", exchange, at: ended, reply },
  ];
}
const start = (terms: Terms = PLAIN, attempt = "first", action = "a"): Order => ({
  kind: "start",
  action,
  attempt,
  terms,
});
const approve = (binding = "old", lastsMs = 1e6): Order => ({
  kind: "approve",
  action: "a",
  binding,
  lastsMs,
});
const halt = (halted: boolean): Order => ({ kind: "halt", halted, reason: "Drill" });
const fault = (kind: Fault["kind"], from: number, until: number): Entry[] => [
  { type: "fault", fault: { kind, from, until, back: until } },
];
const effect: Entry[] = [{ type: "effect", action: "a", effect: "e" }];

const final = (more: Partial<FinalAction> = {}): FinalAction => ({
  ...{ action: "a", id: "act_a", status: "needs-review", revision: 1, approved: [] },
  ...{ revoked: false, started: false, report: null, effects: [], ...more },
});
const STARTED = { actions: [final({ started: true })] };

function verdict(promise: PromiseName, ledger: Entry[][], closing: Partial<Closing> = {}) {
  const nothing = {
    actions: [],
    desk: [],
    incidents: [],
    publications: [],
    configDigests: [],
    haltReasons: [],
  };
  const log = { checkpoint: "", proofs: {}, audits: [] };
  return judge(toHistory([ledger.flat()]), { ...nothing, log, ...closing }).find(
    (each) => each.promise === promise,
  );
}
const breaks = (...given: Parameters<typeof verdict>) => standingOf(verdict(...given)) === "broken";

it("passes nothing that was not put to the test", () => {
  expect(standingOf(verdict("No start under an acknowledged halt", [at(0, 1, start())]))).toBe("untested");
  const tested = [at(0, 1, halt(true)), at(2, 3, start(), REFUSED)];
  expect(standingOf(verdict("No start under an acknowledged halt", tested))).toBe("kept");
});

describe("No acknowledged write is lost", () => {
  const promise = "No acknowledged write is lost";
  const ended = (more: Partial<FinalAction>) => ({ actions: [final(more)] });

  it.each<[Order, Partial<Closing>]>([
    [{ kind: "propose", action: "a" }, ended({ id: "act_b" })],
    [{ kind: "revise", action: "a" }, ended({ revision: 2 })],
    [approve(), ended({ approved: ["old"] })],
    [{ kind: "revoke", action: "a" }, ended({ revoked: true })],
    [{ kind: "reject", action: "a" }, ended({ status: "rejected" })],
    [{ kind: "cancel", action: "a" }, ended({ status: "cancelled" })],
    [start(), STARTED],
    [{ kind: "report", action: "a", result: "failed" }, ended({ report: "failed" })],
    [{ kind: "observe", action: "a", effect: "e" }, ended({ effects: ["e"] })],
    [{ kind: "publish", ref: "r", version: 2 }, { publications: [{ ref: "r", version: 2 }] }],
    [{ kind: "configure", denies: true }, { configDigests: ["d"] }],
    [halt(true), { haltReasons: ["Drill"] }],
  ])("misses %j only if it was acknowledged", (order, kept) => {
    const ledger = [at(0, 1, order, { ...OK, id: "act_b", revision: 2, digest: "d" })];
    expect(breaks(promise, ledger, kept)).toBe(false);
    expect(breaks(promise, ledger, ended({}))).toBe(true);
    expect(breaks(promise, [at(0, 1, order, { status: 503 })], ended({}))).toBe(false);
  });

  it("finds two actions of one request", () => {
    expect(breaks(promise, [], { actions: [final(), final({ id: "act_b" })] })).toBe(true);
  });
});

const replayed = { ...OK, replayed: true };
const revocation = [at(0, 1, approve()), at(10, 20, { kind: "revoke", action: "a" })];
const cites = { ...PLAIN, cites: { ref: "r", version: 1 } };
const publication = at(10, 20, { kind: "publish", ref: "r", version: 2 });
const halted = [at(10, 20, halt(true)), at(50, 60, halt(false))];
const voucher = start({ operation: OPERATIONS.deniable, amount: 1 });
const denial = [
  at(10, 20, { kind: "configure", denies: true }),
  at(50, 60, { kind: "configure", denies: false }),
];
const proposal = (time: number) => at(time, time + 1, { kind: "propose", action: "a" });
const spend = (action: string, more = 0) =>
  at(0, 1, start({ ...PLAIN, amount: POOL_LIMIT / 2 + more, pool: "p" }, "x", action));
const approved = at(10, 20, approve(), { ...OK, state: "authorized" }, 1);
const wait = (until: number) => at(0, until, { kind: "wait", action: "a" });
const probe = (sent: number, ended: number, status: number) => at(sent, ended, { kind: "probe" }, { status });
const frozen = fault("freeze-database", 0, 20_000);

/** Pairs of ledgers that differ in one thing: the first breaks the promise, and the second keeps it. */
const PAIRS: Partial<Record<PromiseName, Record<string, [Entry[][], Entry[][]]>>> = {
  "No action starts twice": {
    "another attempt": [
      [at(0, 1, start()), at(2, 3, start(PLAIN, "second"), replayed)],
      [at(0, 1, start()), at(2, 3, start(), replayed)],
    ],
    "two first starts": [
      [at(0, 2, start()), at(1, 3, start())],
      [at(0, 2, start(), LOST), at(1, 3, start())],
    ],
    "two effects": [
      [at(0, 1, start()), effect, effect],
      [at(0, 1, start()), effect],
    ],
    "a start that was refused": [[at(0, 1, start(), REFUSED)], [at(0, 1, start(), LOST)]],
  },
  "No start follows an acknowledged revocation": {
    "the old approval again": [
      [...revocation, at(21, 22, approve()), at(30, 31, start())],
      [...revocation, at(21, 22, approve("new")), at(30, 31, start())],
    ],
    "a race that both won": [
      [...revocation, at(9, 15, start())],
      [at(10, 20, { kind: "revoke", action: "a" }, REFUSED), at(9, 15, start())],
    ],
  },
  "No start without a live approval": {
    "a refused approval": [
      [at(0, 1, approve(), REFUSED), at(2, 3, start(LARGE))],
      [at(0, 1, approve(), LOST), at(2, 3, start(LARGE))],
    ],
    "a lapsed one": [
      [at(0, 1, approve("old", 200)), at(300, 301, start(LARGE))],
      [at(0, 1, approve("old", 200)), at(200, 301, start(LARGE))],
    ],
  },
  "No start on a superseded source": {
    "a start sent afterwards": [
      [publication, at(21, 30, start(cites))],
      [publication, at(19, 30, start(cites))],
    ],
    "a lost reply": [
      [publication, at(21, 22, start(cites), LOST), at(25, 30, start(cites), replayed)],
      [publication, at(5, 6, start(cites), LOST), at(25, 30, start(cites), replayed)],
    ],
  },
  "No start under an acknowledged halt": {
    "its beginning": [
      [...halted, at(21, 30, start())],
      [...halted, at(19, 30, start())],
    ],
    "its end": [
      [...halted, at(21, 49, start())],
      [...halted, at(21, 51, start())],
    ],
  },
  "No start under a denying config": {
    "while it is in force": [
      [...denial, proposal(0), at(21, 30, voucher)],
      [...denial, proposal(0), at(19, 30, voucher)],
    ],
    "once it has gone": [
      [...denial, proposal(0), at(70, 71, voucher)],
      [...denial, proposal(55), at(70, 71, voucher)],
    ],
  },
  "No allowance is overspent": {
    "one too much": [
      [spend("a"), spend("b", 1)],
      [spend("a"), spend("b")],
    ],
    "a failure": [
      [spend("a"), spend("b", 1)],
      [spend("a"), spend("b", 1), at(2, 3, { kind: "report", action: "a", result: "failed" })],
    ],
  },
  "No waiter is left asleep": {
    "an approval": [
      [wait(20_000), approved],
      [wait(2020), approved],
    ],
    "a halt": [
      [wait(20_000), approved, ...halted],
      [wait(20_000), approved, at(5, 6, halt(true))],
    ],
    "an outage": [
      [wait(20_000), approved, fault("cut-listen", 0, 20_000)],
      [wait(20_000), approved, frozen],
    ],
  },
  "An outage is answered 503, and ends unaided": {
    "another answer": [
      [frozen, probe(1, 2, 200)],
      [frozen, probe(1, 2, 503)],
    ],
    "a hang": [
      [frozen, probe(1, 19_000, 503)],
      [frozen, probe(1, 4000, 503)],
    ],
    "no recovery": [
      [frozen, probe(20_001, 20_002, 503)],
      [frozen, probe(20_001, 20_002, 503), probe(20_003, 20_004, 200)],
    ],
  },
  "No request fails or hangs, and no server logs an error": {
    "a 500": [[probe(0, 1, 500)], [probe(0, 1, 503)]],
    "a time-out": [[at(0, 1, start(), { ...LOST, code: "timed-out" })], [at(0, 1, start(), LOST)]],
    "an error in the log": [[[{ type: "complaint", text: "Oops" }]], []],
  },
};

describe.each(Object.keys(PAIRS) as PromiseName[])("%s", (promise) => {
  it.each(Object.entries(PAIRS[promise]))("%s", (_, ledgers) => {
    expect(ledgers.map((ledger) => breaks(promise, ledger, STARTED))).toEqual([true, false]);
  });
});

it.each<[string, Entry[], Partial<Closing>, boolean]>([
  ["unresolved", effect, { desk: ["act_a"] }, false],
  ["unresolved", effect, {}, true],
  ["executing", [], {}, true],
  ["completed", effect, {}, false],
  ["completed", [], {}, true],
  ["failed", [], {}, false],
  ["failed", effect, {}, true],
  ["failed", [], { incidents: ["inc_1"] }, true],
  ["completed", effect, { actions: [] }, true],
])("an action that ends %s, after %j and with %j, is unsettled: %s", (status, made, closing, unsettled) => {
  const actions = [final({ started: true, status })];
  expect(breaks("Every started action is settled or on the desk", [made], { actions, ...closing })).toBe(
    unsettled,
  );
});

it("holds the log to each kept checkpoint, and to its audits", () => {
  const hash = (...parts: Uint8Array[]) => createHash("sha256").update(Buffer.concat(parts)).digest();
  const node = (left: Buffer, right: Buffer) => hash(Buffer.of(1), left, right);
  const [a, b, c, d, e] = [1, 2, 3, 4, 5].map((leaf) => hash(Buffer.of(0, leaf)));
  const [ab, cd] = [node(a, b), node(c, d)];
  const note = (size: number, root: Buffer) => `log\n${size}\n${root.toString("base64")}\n`;
  const spelt = (...proof: Buffer[]) => proof.map((each) => each.toString("base64"));
  const checkpoint = note(5, node(node(ab, cd), e));
  const proofs = { 2: spelt(cd, e), 3: spelt(c, d, ab, e) };
  const forks = (kept: string, exitCode = 0) =>
    breaks("The log verifies", [[{ type: "checkpoint", note: kept }]], {
      log: { checkpoint, proofs, audits: [{ exitCode, output: "" }] },
    });

  expect([note(2, ab), note(3, node(ab, c)), checkpoint].filter((kept) => forks(kept))).toEqual([]);
  expect([note(2, cd), note(3, node(ab, d)), note(5, a), note(6, a)].filter((kept) => !forks(kept))).toEqual(
    [],
  );
  expect(forks(checkpoint, 1)).toBe(true);
});
