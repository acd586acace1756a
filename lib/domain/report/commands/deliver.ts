import type { Party } from "@/lib/contracts/fields";
import type { PostDelivery } from "@/lib/contracts/report";
import { invalid, ok, refuse, type Result } from "@/lib/contracts/result";
import { standing } from "../../obligation/history";
import type { Instant } from "../../obligation/obligation";
import { advance, type Progress } from "../advance";
import { isInAudience, openingDelivers, type Reader } from "../audience";
import { deliveryStateOf } from "../report";

export function open(
  progress: Progress,
  by: Party & { id: string },
  groups: string[],
  at: Instant,
): Progress {
  const { report } = progress;
  if (!openingDelivers(report, { id: by.id, groups })) return progress;
  return advance(progress, {
    at,
    by,
    facts: { delivered: { how: "opened", by, recipient: by.name, at, late: report.overdue } },
    event: (after) => ({ type: "report.opened", data: standing(after) }),
  });
}

export interface DeliveryReceipt extends PostDelivery {
  by: Party;
  /** The person of the account whom `recipient` names, if it names one. */
  person: (Reader & { name: string }) | null;
}

export function receive(progress: Progress, receipt: DeliveryReceipt, at: Instant): Result<Progress> {
  const { report } = progress;
  const { by, person, provider_ref = null } = receipt;
  if (!report.release)
    return refuse("wrong-status", "No manager has released this report, so it must not be handed on.");
  if (receipt.result !== report.release.result)
    return refuse("stale-digest", "What was delivered is not the result that was released.");

  const group = report.release.audience.groups.find((each) => each === receipt.recipient);
  const recipient = person && isInAudience(report, person) ? person.name : group && `the group ${group}`;
  if (recipient === undefined)
    return invalid({ path: "recipient", message: "is not a person or group that it was released to" });
  if (report.delivered) return ok(progress);
  return ok(
    advance(progress, {
      at,
      by,
      facts: { delivered: { how: "receipt", by, recipient, at, late: report.overdue } },
      event: (after) => ({
        type: "delivery.observed",
        data: { ...standing(after), recipient, provider_ref },
      }),
    }),
  );
}

export function dismiss(progress: Progress, by: Party, reason: string, at: Instant): Result<Progress> {
  const state = deliveryStateOf(progress.report);
  if (state === "dismissed") return ok(progress);
  if (state !== "overdue")
    return refuse("wrong-status", `Only an overdue report is on the desk. This one's delivery is ${state}.`);
  return ok(
    advance(progress, {
      at,
      by,
      facts: { dismissed: true },
      event: (after) => ({ type: "delivery.dismissed", data: { ...standing(after), reason } }),
    }),
  );
}
