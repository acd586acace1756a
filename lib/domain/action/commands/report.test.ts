import { expect, it } from "vitest";
import { LIMITS } from "@/lib/contracts/limits";
import { after, configured, proposed, refund, reported, started } from "@/test/moves";
import { given } from "@/test/scenario";

const ALLOWED = [configured({ default: "allow" }), proposed(refund(40))];
const STARTED = [...ALLOWED, started()];

it.each([
  ["succeeded", "completed", "pass"],
  ["failed", "failed", "fail"],
  ["unknown", "unresolved", "unknown"],
])("takes a report of %s as %s", (result, status, outcome) => {
  given(...STARTED)
    .when(reported(result))
    .then({
      status,
      verdicts: { outcome },
      next: { step: "none" },
      claims: { completed: status === "completed" },
    });
});

it("does not take silence for failure, and lets a late report settle it", () => {
  given(...STARTED)
    .when(after("10m"))
    .then({ status: "unresolved", next: { message: expect.stringContaining("Do not retry") } })
    .when(after("30d"), reported("succeeded"))
    .then({ status: "completed" });
});

it("takes a repeat quietly, and refuses a change of story", () => {
  given(...STARTED, reported("succeeded", { provider_ref: "re_1" }))
    .when(reported("succeeded"))
    .then({ events: [], execution: { report: { provider_ref: "re_1" } } })
    .when(reported("succeeded", { provider_ref: "re_2" }))
    .then({ refused: "conflict" })
    .when(reported("failed"))
    .then({ refused: "conflict", status: "completed" });
});

it("refuses a report before a start, or from another attempt", () => {
  given(...ALLOWED)
    .when(reported("succeeded"))
    .then({ refused: "wrong-status" })
    .when(started(), reported("succeeded", { attempt: "a-2" }))
    .then({ refused: "conflict", status: "executing" });
});

it("limits unknown reports, but always takes one that settles the matter", () => {
  const doubts = Array.from({ length: LIMITS.reports }, (_, n) =>
    reported("unknown", { detail: `try ${n}` }),
  );
  given(...STARTED, ...doubts)
    .when(reported("unknown", { detail: "once more" }))
    .then({ refused: "conflict" })
    .when(reported("failed"))
    .then({ status: "failed" });
});
