import { describe, expect, it } from "vitest";
import { observed, resolved } from "@/test/evidence-moves";
import { after, cancelled, configured, proposed, refund, reported, started } from "@/test/moves";
import { given } from "@/test/scenario";

const allowed = (completion) => [
  configured({ default: "allow", operations: { "refund.create": { completion } } }),
  proposed(refund(40)),
];
const MOVES = {
  succeeded: reported("succeeded"),
  failed: reported("failed"),
  unknown: reported("unknown"),
  late: after("10m"),
  committed: observed("committed", { payload: { amount: 40, fee: 1 } }),
  again: observed("committed", { provider_ref: "p-2" }),
  mismatched: observed("committed", { provider_ref: "p-9", payload: { amount: 400 } }),
  absent: observed("absent"),
  "resolved-completed": resolved("completed"),
  "resolved-failed": resolved("failed"),
};

it.each([
  // What happens after the start; the status with completion reported, and observed; the incidents.
  ["succeeded", "completed", "executing", []],
  ["succeeded late", "completed", "unresolved", []],
  ["failed", "failed", "executing", []],
  ["failed late", "failed", "unresolved", []],
  ["unknown", "unresolved", "unresolved", []],
  ["unknown late succeeded", "completed", "unresolved", []],
  ["committed", "completed", "completed", []],
  ["late committed committed succeeded", "completed", "completed", []],
  ["failed absent", "failed", "failed", []],
  ["failed committed", "completed", "completed", ["contradiction"]],
  ["committed failed", "completed", "completed", ["contradiction"]],
  ["succeeded absent", "failed", "failed", ["contradiction"]],
  ["absent committed", "completed", "completed", ["contradiction"]],
  ["committed absent", "completed", "completed", ["contradiction"]],
  ["committed again again", "completed", "completed", ["duplicate-effect"]],
  ["succeeded mismatched mismatched", "unresolved", "unresolved", ["mismatched-effect"]],
  ["mismatched succeeded", "unresolved", "unresolved", ["mismatched-effect"]],
  ["mismatched absent", "unresolved", "unresolved", ["mismatched-effect"]],
  ["committed mismatched", "completed", "completed", ["mismatched-effect"]],
  ["mismatched resolved-completed", "completed", "completed", ["mismatched-effect"]],
  ["late resolved-failed mismatched", "unresolved", "unresolved", ["mismatched-effect"]],
  ["late resolved-failed resolved-completed", "completed", "completed", []],
  ["late resolved-completed succeeded", "completed", "completed", []],
  ["late resolved-failed unknown", "failed", "failed", []],
  ["late resolved-failed succeeded", "unresolved", "unresolved", ["contradiction"]],
  ["late resolved-failed succeeded resolved-failed", "failed", "failed", ["contradiction"]],
  ["late resolved-failed committed", "completed", "completed", ["contradiction"]],
])("after %s it is %s, or where it must be observed %s", (story, whenReported, whenObserved, raised) => {
  const moves = story.split(" ").map((name) => MOVES[name]);
  for (const [completion, status] of Object.entries({ reported: whenReported, observed: whenObserved })) {
    given(...allowed(completion), started())
      .when(...moves)
      .then({ status, raised });
  }
});

it("says in a mismatch what differs", () => {
  const { scene } = given(...allowed("observed"), started(), MOVES.mismatched);
  expect(scene.history.at(-1).data.detail).toBe(
    "The effect p-9 differs from what was authorized: amount is 400, not 40.",
  );
});

it("keeps sent, done and observed apart", () => {
  given(...allowed("observed"), started())
    .when(reported("succeeded"))
    .then({
      claims: { started: true, completed: false },
      verdicts: { outcome: "pass", effect: "unknown" },
      next: { step: "none", message: expect.stringContaining("do not say yet that it is done") },
    })
    .when(after("10m"), resolved("completed"))
    .then({
      claims: { completed: true, observed: false },
      verdicts: { effect: "unknown" },
      execution: { state: "resolved" },
    })
    .when(observed("committed"))
    .then({ claims: { observed: true }, verdicts: { effect: "pass" }, execution: { state: "observed" } });
});

it("lets an operator overrule a report that was never confirmed, and says that they disagree", () => {
  given(...allowed("observed"), started(), reported("succeeded"), after("10m"))
    .when(resolved("failed"))
    .then({ status: "failed", raised: ["contradiction"] });
});

it.each([
  ["has not started", []],
  ["is executing", [started()]],
  ["was reported", [started(), reported("succeeded")]],
])("does not resolve an action that %s", (_, moves) => {
  given(...allowed("reported"), ...moves)
    .when(resolved("failed"))
    .then({ refused: "wrong-status" });
});

it("does not take the absence of something else for this action's", () => {
  given(...allowed("observed"), started())
    .when(observed("absent", { target: "order:B-2" }))
    .then({ refused: "conflict", status: "executing" });
});

describe("an observation before the start", () => {
  it("of an effect stops the start while the incident is open", () => {
    given(...allowed("reported"))
      .when(observed("committed"), observed("committed"), started())
      .then({
        refused: "obligations-unmet",
        raised: ["unauthorized-effect"],
        verdicts: { "no-incident": "fail" },
      })
      .when(({ world }) => (world.incidents = []), started())
      .then({ status: "executing" });
  });

  it("of an effect is an incident on a closed action too", () => {
    given(...allowed("reported"), cancelled)
      .when(observed("committed"))
      .then({ status: "cancelled", raised: ["unauthorized-effect"] });
  });

  it("of an absence settles nothing", () => {
    given(...allowed("observed"))
      .when(observed("absent"), started())
      .then({ status: "executing" });
  });
});
