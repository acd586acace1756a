import { CAUSES, describeInvalidation } from "@/components/obligations/causes";
import { abridged, nameOf } from "@/components/obligations/obligation-name";
import { exactSpan } from "@/components/ui/wording";
import type { ActionEvent, ActionEventData } from "@/lib/contracts/events";
import type { IncidentKind } from "@/lib/contracts/incident";
import type { ReportEvent } from "@/lib/contracts/report-events";
import type { StatementEvent } from "@/lib/contracts/statement-events";
import { counted, listed } from "@/lib/domain/text/phrases";

const EFFECTS = { allow: "Allowed", review: "Held for review", deny: "Denied" };
const RESULTS = {
  succeeded: "that it succeeded",
  failed: "that it failed, with no effect",
  unknown: "that it does not know the outcome",
};
export const SIGHTINGS = {
  committed: "saw it take effect",
  mismatched: "saw an effect that differs from what was authorized",
  absent: "found that it had no effect",
};
const VERDICTS = { pass: "passed", fail: "failed", unknown: "could not judge" };
const TWINS = { pass: "no longer stands in its way", fail: "completed", unknown: "may be doing the same" };
const GRANT_ENDINGS = { ...CAUSES, "allowance-used": "its uses ran out" };
const INCIDENTS: Record<IncidentKind, string> = {
  "unauthorized-effect": "an effect without a start",
  "mismatched-effect": "an effect that differs from what was authorized",
  "duplicate-effect": "a second effect",
  contradiction: "accounts of the outcome that disagree",
};

const REFUSALS: Partial<Record<string, string>> = {
  "stale-binding": "the action had changed since they saw it",
  "binding-mismatch": "it was not what had been authorized",
  "obligations-unmet": "an obligation was unmet",
  "already-started": "it had already been started",
  "wrong-status": "the action was no longer open",
  halted: "the account was halted",
  forbidden: "they were not permitted to",
  "passkey-required": "no passkey of theirs confirmed it",
};

const confirmed = ({ passkey }: { passkey?: string }): string =>
  passkey === undefined ? "" : " with a passkey";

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

function sourceChange({ from, to, coverage, ...data }: ActionEventData<"source.changed">): string {
  const ref = abridged(data.ref);
  if (coverage === "unavailable") return `${ref} became unavailable.`;
  const inPart = coverage === "partial" ? ", read only in part" : "";
  if (to === null || to === from) return `${ref} was observed again${inPart}.`;
  return from === null
    ? `${ref} was published at version ${to}${inPart}.`
    : `${ref} went from ${from} to ${to}${inPart}.`;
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
      return `${name} approved it${confirmed(data)}, for ${exactSpan(Date.parse(data.expires_at) - Date.parse(at))}.`;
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
      return "Its outcome was not settled in time, so nobody knows whether it took effect.";
    case "outcome.reported":
      return `${name} reported ${RESULTS[data.result]}.`;
    case "effect.observed":
      return `${name} ${SIGHTINGS[data.saw]}${data.provider_ref === null ? "" : ` (${data.provider_ref})`}.`;
    case "action.resolved":
      return `${name} resolved it as ${data.result}${data.system === null ? "" : `, after checking ${data.system}`}.`;
    case "source.changed":
      return sourceChange(data);
    case "evidence.aged":
      return `The evidence for “${nameOf(data.obligation)}” grew too old.`;
    case "verdict.given":
      return `${name} ${VERDICTS[data.verdict]} the check “${nameOf(`check:${data.check}`)}”.`;
    case "obligation.waived":
      return `${name} waived “${nameOf(data.obligation)}”${confirmed(data)}.`;
    case "waiver.lapsed":
      return `The waiver of “${nameOf(data.obligation)}” lapsed.`;
    case "grant.applied":
      return `A grant by ${data.approver.name} covered it.`;
    case "grant.ended":
      return `The grant by ${data.approver.name} stopped covering it, because ${GRANT_ENDINGS[data.cause]}.`;
    case "allowance.changed":
      return `What is left of the ${data.allowances.length === 1 ? "allowance" : "allowances"} ${listed(data.allowances)} changed.`;
    case "twin.changed":
      return `${data.twin === null ? "A twin" : `Its twin ${data.twin}`} ${TWINS[data.obligations["no-twin"] ?? "pass"]}.`;
    case "incidents.changed":
      return data.open.length === 0
        ? "No incident about it is open any more."
        : `It has ${counted(data.open.length, "open incident")}.`;
    case "incident.raised":
      return `An incident was raised, for ${INCIDENTS[data.kind]}.`;
    case "approval.expired":
      return `The approval by ${data.approver.name} ran out.`;
    case "approver.removed":
      return `${data.approver.name} lost the role or group that their approval rested on.`;
    case "approval.voided":
      return `The approval by ${data.approver.name} became void, because ${CAUSES[data.cause]}.`;
    case "case.erased":
      return `${name} erased its content.`;
    case "obligation.invalidated":
      return describeInvalidation(data);
    case "secrets.revealed":
      return `${name} revealed the secret values of revision ${data.revision}: ${listed(data.paths)}.`;
    case "decision.refused":
      return `${name} tried to ${data.decision} it and was refused: ${REFUSALS[data.code] ?? data.code}.`;
    case "start.refused":
      return `${name} tried to start it and was refused: ${REFUSALS[data.code] ?? data.code}.`;
  }
}

/** The words that came with an event, if any. */
export function wordsOf({ data }: ActionEvent | ReportEvent | StatementEvent): string | null {
  if ("reason" in data) return data.reason;
  if ("evidence" in data) return data.evidence;
  return "detail" in data ? data.detail : null;
}
