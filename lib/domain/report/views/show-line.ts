import type { Delivery, ReportLine } from "@/lib/contracts/report";
import { showOptionalTime, showTime } from "../../obligation/show-obligation";
import { listed } from "../../text/phrases";
import { describeAudience } from "../audience";
import { deliveryStateOf, doubtedInputs, findingsOf, type Report } from "../report";

export function showDelivery(report: Report): Delivery {
  const { release, delivered } = report;
  return {
    state: deliveryStateOf(report),
    due_at: showOptionalTime(release?.dueAt),
    delivered: delivered && { ...delivered, at: showTime(delivered.at) },
  };
}

export function describeDoubt(report: Report): string | null {
  const datasets = [...new Set(doubtedInputs(report).map(({ dataset }) => dataset))];
  if (datasets.length === 0 || report.status === "stale") return null;
  const have = datasets.length === 1 ? "has" : "have";
  return `Since this run, ${listed(datasets)} ${have} become unavailable, so nobody can say that its figures still hold.`;
}

export function showState(report: Report): Omit<ReportLine, "figures"> {
  const { id, title, trigger, release, staleReason } = report;
  const { name, version, digest } = report.definition;
  return {
    id,
    title,
    definition: { name, version, digest },
    requested_by: report.requestedBy,
    trigger,
    as_of: showTime(report.asOf),
    execution: report.execution.state,
    release: report.status,
    released: release && {
      by: release.by,
      at: showTime(release.at),
      result: release.result,
      limited: release.limited,
      audience: release.audience,
    },
    stale: staleReason === null ? null : { since: showTime(report.statusAt), reason: staleReason },
    doubt: describeDoubt(report),
    delivery: showDelivery(report),
    created_at: showTime(report.createdAt),
    updated_at: showTime(report.updatedAt),
  };
}

/** For the operator's desk. */
export function describeUndelivered({ title, released, stale }: ReportLine): {
  title: string;
  detail: string;
} {
  const to = released ? `Released by ${released.by.name} to ${describeAudience(released.audience)}` : "";
  return { title, detail: `${to} · not opened${stale ? ", and now stale" : ""}` };
}

export function showLine(report: Report): ReportLine {
  const figures = findingsOf(report).map((finding) => ({
    ...finding,
    limits: finding.limits.map(({ code, table, detail }) => ({ code, table, detail })),
  }));
  return { ...showState(report), figures };
}
