import { describeInvalidation } from "@/components/obligations/causes";
import { exactSpan } from "@/components/ui/wording";
import type { ReportEvent } from "@/lib/contracts/report-events";
import { describeAudience } from "@/lib/domain/report/audience";

type DatasetChange = Extract<ReportEvent, { type: "dataset.changed" }>["data"];

function datasetChange(name: string, { dataset, from, to, coverage }: DatasetChange): string {
  if (coverage === "unavailable") return `${name} declared ${dataset} unavailable.`;
  return to === from
    ? `${name} published the same ${dataset} again, as ${coverage}.`
    : `${name} published a new version of ${dataset}.`;
}

/** An event of a report as a plain sentence. */
export function describeReportEvent({ type, data, by: { name }, at }: ReportEvent): string {
  switch (type) {
    case "report.requested":
      return {
        request: `${name} requested it.`,
        schedule: "Its schedule started it.",
        change: "A change to its data or definition started it.",
      }[data.trigger];
    case "report.computed":
      return `It was computed, by ${data.tool}.`;
    case "report.failed":
      return "Its run failed.";
    case "dataset.changed":
      return datasetChange(name, data);
    case "definition.changed":
      return `${name} saved version ${data.to} of its definition.`;
    case "report.released": {
      const within = exactSpan(Date.parse(data.due_at) - Date.parse(at));
      return `${name} released it${data.limited ? " as limited" : ""} to ${describeAudience(data.audience)}, to be delivered within ${within}.`;
    }
    case "report.opened":
      return `${name} opened it, which delivered it.`;
    case "delivery.observed":
      return `${name} posted a receipt for its delivery to ${data.recipient}${data.provider_ref === null ? "" : ` (${data.provider_ref})`}.`;
    case "delivery.overdue":
      return "Its deadline passed, and it was not known to have reached anybody.";
    case "delivery.dismissed":
      return `${name} took it off the desk, undelivered.`;
    case "report.rechecked":
      return `${name} rechecked it, and it ${data.matches ? "matched" : "did not match"} its receipt.`;
    case "report.stale":
      return "The report became stale.";
    case "case.erased":
      return `${name} erased its content.`;
    case "obligation.invalidated":
      return describeInvalidation(data);
  }
}
