import type { ConfigPreview } from "@/lib/contracts/config";
import { counted } from "@/lib/domain/text/phrases";
import { oneLine } from "./command-failure";

/** What a config does to the account's actions, as lines for a terminal. */
export function describeEffects(preview: ConfigPreview): string[] {
  const { examined, changed, changes, denied_unstarted: denied, voided_approvals: voided } = preview;
  if (examined === 0) return [];
  return [
    `This config decides ${changed.toLocaleString("en")} of the last ${counted(examined, "action")} differently.`,
    ...changes.map(
      ({ count, operation, before, after }) =>
        `  ${oneLine(`${count} × ${operation}: ${before.description} → ${after.description}`)}`,
    ),
    ...(denied > 0 ? [`Saving it denies ${counted(denied, "unstarted action")} for good.`] : []),
    ...(voided > 0 ? [`Saving it voids the approvals of ${counted(voided, "action")}.`] : []),
  ];
}
