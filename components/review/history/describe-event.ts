import { CAUSES } from "@/components/obligations/causes";
import { exactSpan } from "@/components/ui/wording";
import type { ActionEvent, ActionEventData } from "@/lib/contracts/events";
import { listed } from "@/lib/domain/text/phrases";

const EFFECTS = { allow: "Allowed", review: "Held for review", deny: "Denied" };
const RESULTS = {
  succeeded: "that it succeeded",
  failed: "that it failed, with no effect",
  unknown: "that it does not know the outcome",
};

const REFUSALS: Partial<Record<string, string>> = {
  "stale-binding": "the action had changed since they saw it",
  "binding-mismatch": "it was not what had been authorized",
  "obligations-unmet": "an obligation was unmet",
  "already-started": "it had already been started",
  "wrong-status": "the action was no longer open",
  halted: "the account was halted",
  forbidden: "they were not permitted to",
};

function ruling({
  effect,
  rules,
  config_version: version,
  obligations,
}: ActionEventData<"action.reassessed">): string {
  if (obligations.bundle === "fail") return "Denied, since it does not fit its operation.";
  const by =
    rules.length === 0 ? "by default" : `under ${rules.length === 1 ? "rule" : "rules"} ${listed(rules)}`;
  return `${EFFECTS[effect]} ${by}${version === 0 ? "" : ` (config version ${version})`}.`;
}

/** An event as a plain sentence. */
export function describeEvent({ type, data, by: { name }, at }: ActionEvent): string {
  switch (type) {
    case "action.proposed":
      return `${name} proposed it. ${ruling(data)}`;
    case "action.revised":
      return `${name} made revision ${data.revision}. ${ruling(data)}`;
    case "action.reassessed":
      return `A new config decided it afresh. ${ruling(data)}`;
    case "action.repeated":
      return "An equal action was rejected or revoked, so this one needs a person’s approval.";
    case "action.approved":
      return `${name} approved it, for ${exactSpan(Date.parse(data.expires_at) - Date.parse(at))}.`;
    case "action.rejected":
      return `${name} rejected it.`;
    case "action.revoked":
      return `${name} revoked it.`;
    case "action.cancelled":
      return `${name} cancelled it.`;
    case "action.expired":
      return "It expired before it was started.";
    case "action.started":
      return `${name} started it.`;
    case "action.unresolved":
      return "No outcome came in time, so nobody knows whether it took effect.";
    case "outcome.reported":
      return `${name} reported ${RESULTS[data.result]}.`;
    case "approval.expired":
      return `The approval by ${data.approver.name} ran out.`;
    case "approver.removed":
      return `${data.approver.name} lost the role or group that their approval rested on.`;
    case "approval.voided":
      return `The approval by ${data.approver.name} became void, because ${CAUSES[data.cause]}.`;
    case "obligation.invalidated":
      return `The obligation “${data.obligation}” stopped holding, because ${CAUSES[data.cause]}.`;
    case "decision.refused":
      return `${name} tried to ${data.decision} it and was refused: ${REFUSALS[data.code] ?? data.code}.`;
    case "start.refused":
      return `${name} tried to start it and was refused: ${REFUSALS[data.code] ?? data.code}.`;
  }
}

/** The words that came with an event, if any. */
export function wordsOf({ data }: ActionEvent): string | null {
  if ("reason" in data) return data.reason;
  return "detail" in data ? data.detail : null;
}
