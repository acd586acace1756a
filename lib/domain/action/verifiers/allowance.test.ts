import { expect, it } from "vitest";
import { allowanceUsed, published } from "@/test/evidence-moves";
import { approvedBy, configured, proposed, refund, REVIEWER } from "@/test/moves";
import { given, play } from "@/test/scenario";
import { roomsOf } from "../takings";

const allowing = (allowance, more = {}) =>
  configured({
    default: "allow",
    allowances: [{ id: "a", amount: "payload.amount", limit: 100, per: "24h", ...allowance }],
    ...more,
  });

it.each([
  [{}, "70", 30, "pass", null],
  [{}, "70.01", 30, "fail", "time"],
  [{ limit: 0.3 }, "0.1", 0.2, "pass", null],
  [{ limit: 0.3, amount: "payload.amount * 3" }, "0", 0.1, "pass", null],
  [{}, "0", 100.01, "fail", "agent"],
  [{}, "0", -5, "fail", "agent"],
  [{}, "0", "30", "unknown", "agent"],
  [{ amount: "payload.amount / 0" }, "0", 1, "unknown", "agent"],
  [{ by: "payload.currency" }, "0", 1, "unknown", "agent"],
  [{ amount: undefined, limit: 3 }, "2", 999, "pass", null],
  [{ operation: "email.*" }, "999", 1, undefined, null],
])("under %j with %s used, the amount %j is %s", (allowance, used, amount, status, waiting_on) => {
  given(allowing(allowance), allowanceUsed(used))
    .when(proposed(refund(amount)))
    .then({ verdicts: { "allowance:a": status }, waiting_on });
});

it("holds an approved action without voiding its approval", () => {
  given(allowing({}, { default: "review" }), proposed(refund(30)), approvedBy(REVIEWER))
    .when(allowanceUsed("10"))
    .then({ status: "authorized", events: [] })
    .when(allowanceUsed("90"))
    .then({
      status: "needs-review",
      invalidated: ["allowance:a allowance-used"],
      verdicts: { approval: "pass" },
    })
    .when(allowanceUsed("60"))
    .then({ status: "authorized" });
});

it("waits for the sources if its limit reads facts", () => {
  const operations = { "refund.create": { evidence: { refs: { order: '"orders/" + payload.order' } } } };
  given(allowing({ limit: "facts.order.total" }, { operations }), allowanceUsed("200"))
    .when(proposed(refund(120)))
    .then({ verdicts: { "allowance:a": "unknown" }, waiting_on: "observer" })
    .when(published("orders/A-1", "1", { facts: { total: 310 } }))
    .then({ verdicts: { "allowance:a": "fail" }, waiting_on: "time" });
});

it("keeps a ledger for each value of by", () => {
  const ledger = (amount, order) =>
    roomsOf(play(allowing({ by: "[actor, target]" }), proposed(refund(amount, order))).action)[0].key;
  expect(ledger(1, "A")).toBe(ledger(2, "A"));
  expect(ledger(1, "A")).not.toBe(ledger(1, "B"));
});
