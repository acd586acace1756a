import { describeEvent } from "@/components/review/history/describe-event";
import { describeReportEvent } from "@/components/review/history/describe-report-event";
import { describeStatementEvent } from "@/components/review/history/describe-statement-event";
import type { AuditEvent } from "@/lib/contracts/audit";

/** Which source changed, and from what to what, was erased with the case. */
const ONCE_ERASED: Partial<Record<string, string>> = {
  "source.changed": "A source that it cited changed.",
  "dataset.changed": "A dataset that it read changed.",
};

/** In the words of the case's own history, where it has one. */
export function tellEvent({ happening, type, case: about }: AuditEvent): string {
  const vague = about?.title === null && happening.of !== "damage" ? ONCE_ERASED[type] : undefined;
  if (vague) return vague;
  switch (happening.of) {
    case "action":
      return describeEvent(happening.event);
    case "report":
      return describeReportEvent(happening.event);
    case "statement":
      return describeStatementEvent(happening.event);
    case "account":
    case "damage":
      return happening.words;
  }
}
