import type { Party } from "@/lib/contracts/fields";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import type { Recheck } from "@/lib/contracts/report-result";
import type { Instant } from "../../obligation/obligation";
import { append, type Progress } from "../advance";

/** Matches and mismatches are counted apart, so that many of the one cannot keep the other out of the history. */
export function noteRecheck(
  progress: Progress,
  by: Party,
  { matches, tool }: Recheck,
  now: Instant,
): Progress {
  const { report } = progress;
  const kind = matches ? "matched" : "differed";
  if (report.rechecks[kind] >= REPORT_LIMITS.recordedRechecks) return progress;

  const rechecks = { ...report.rechecks, [kind]: report.rechecks[kind] + 1 };
  const at = Math.max(now, report.updatedAt);
  return append(
    { ...progress, report: { ...report, rechecks } },
    { type: "report.rechecked", data: { matches, tool: tool.now }, at, by, causedBy: null },
  );
}
