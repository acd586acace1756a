import { ok, refuse, type Result } from "@/lib/contracts/result";
import { canonicalJson } from "../../json/canonical-json";
import { standing } from "../../obligation/history";
import type { Instant } from "../../obligation/obligation";
import { showTime } from "../../obligation/show-obligation";
import { listed } from "../../text/phrases";
import { advance, type Progress } from "../advance";
import { claimsOf } from "../declare-obligations";
import { doubtedInputs, type Release, type Report } from "../report";

export type ReleaseOrder = Omit<Release, "at" | "dueAt"> & { withinMs: number };

/** The one way in which the report could be released now, and its result's digest; or why there is none. */
export function releasable(report: Report): Result<{ as: "complete" | "limited"; digest: string }> {
  const { execution, release, staleReason } = report;
  if (staleReason !== null) return refuse("wrong-status", `It is stale. ${staleReason} Run it again.`);
  if (release)
    return refuse("wrong-status", `${release.by.name} has released it. For another audience, run it again.`);
  if (execution.state === "running") return refuse("wrong-status", "It is still being computed.");
  if (execution.state === "failed")
    return refuse("wrong-status", "Its run failed, so there is nothing to release.");

  const doubted = doubtedInputs(report).map(({ dataset }) => dataset);
  if (doubted.length > 0)
    return refuse(
      "obligations-unmet",
      `Nobody can vouch for ${listed(doubted)} now. Wait for it to be published again.`,
    );
  if (!claimsOf(report).measures.some(({ known }) => known))
    return refuse(
      "obligations-unmet",
      "No figure can be given, so there is nothing to release. Mend the data, and run it again.",
    );
  return ok({ as: report.status === "awaiting-review" ? "complete" : "limited", digest: execution.digest });
}

function termsOf({ by, result, limited, audience, note }: Release | ReleaseOrder): string {
  return canonicalJson([by.id, result, limited, audience.people.map(({ id }) => id), audience.groups, note]);
}

export function release(
  progress: Progress,
  { withinMs, ...order }: ReleaseOrder,
  at: Instant,
): Result<Progress> {
  const given = { ...order, at, dueAt: at + withinMs };
  const earlier = progress.report.release;
  if (earlier && termsOf(earlier) === termsOf(given)) return ok(progress);

  const way = releasable(progress.report);
  if (!way.ok) return way;
  if (order.result !== way.value.digest)
    return refuse(
      "stale-digest",
      `This report's result is ${way.value.digest}. Review that, and release it.`,
    );
  if (way.value.as === "limited" && !order.limited)
    return refuse(
      "obligations-unmet",
      "Not every figure is complete. It can be released only as limited, with its limits.",
    );
  if (way.value.as === "complete" && order.limited)
    return refuse("wrong-status", "Every figure is complete, so it has no limits to be released with.");

  const { by, result, limited, audience, note: reason } = order;
  return ok(
    advance(progress, {
      at,
      by,
      facts: { release: given },
      event: (after) => ({
        type: "report.released",
        data: { ...standing(after), result, limited, audience, due_at: showTime(given.dueAt), reason },
      }),
    }),
  );
}
