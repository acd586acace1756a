import { describe, it } from "vitest";
import { after, approvedBy, cancelled, configured, halted, proposed, refund } from "@/test/moves";
import { reported, REVIEWER, revokedBy, started } from "@/test/moves";
import { given } from "@/test/scenario";

const APPROVED = [proposed(refund(240)), approvedBy(REVIEWER)];

describe("a start", () => {
  it("happens once", () => {
    given(...APPROVED)
      .when(started())
      .then({ status: "executing", next: { step: "report" }, claims: { started: true, completed: false } })
      .when(started({ attempt: "a-2" }))
      .then({ refused: "already-started" });
  });

  it.each([
    ["operation", { operation: "refund.reverse" }],
    ["target", { target: "order:B-2" }],
    ["payload", { payload: { order: "A-1", amount: 240, to: "me" } }],
  ])("must carry the approved %s", (part, changes) => {
    given(...APPROVED)
      .when(started(changes))
      .then({ refused: "binding-mismatch", detail: new RegExp(`in its ${part}\\.`), status: "authorized" });
  });

  it("compares payloads by canonical form", () => {
    given(...APPROVED)
      .when(started({ payload: { amount: 2.4e2, order: "A-1" } }))
      .then({ status: "executing" });
  });

  it("works until the last millisecond of the approval, and not at its end", () => {
    given(...APPROVED, after("3599999ms"))
      .when(started())
      .then({ status: "executing" });
    given(...APPROVED, after("1h"))
      .when(started())
      .then({ refused: "obligations-unmet", invalidated: ["approval expired"] });
  });

  it("is refused for status before halt, halt before mismatch, and mismatch before obligations", () => {
    const wrong = started({ target: "x" });
    given(proposed(refund(240)))
      .when(started())
      .then({ refused: "obligations-unmet" })
      .when(wrong)
      .then({ refused: "binding-mismatch" })
      .when(halted("A drill"), wrong)
      .then({ refused: "halted" })
      .when(cancelled, wrong)
      .then({ refused: "wrong-status" });
  });

  it("is waited for during a halt, which voids nothing", () => {
    given(...APPROVED)
      .when(halted("A drill"))
      .then({ status: "authorized", next: { step: "wait" } })
      .when(halted(null), started())
      .then({ status: "executing" });
  });

  it("freezes the verdicts before it", () => {
    given(configured({ operations: { "refund.create": { settle_within: "9d" } } }), ...APPROVED, started())
      .when(configured({ default: "deny" }), after("2d"), revokedBy(REVIEWER))
      .then({
        refused: "wrong-status",
        status: "executing",
        verdicts: { policy: "pass", approval: "pass" },
        events: [],
      });
  });
});

describe("the same attempt again", () => {
  it("is answered, and changes nothing", () => {
    given(...APPROVED, started())
      .when(started())
      .then({ status: "executing", events: [] });
  });

  it.each([
    ["a report", reported("unknown")],
    ["a halt", halted("A drill")],
    ["the time to settle", after("10m")],
  ])("is refused after %s", (_, move) => {
    given(...APPROVED, started(), move)
      .when(started())
      .then({ refused: "already-started" });
  });

  it("is refused with another payload", () => {
    given(...APPROVED, started())
      .when(started({ payload: {} }))
      .then({ refused: "already-started" });
  });
});
