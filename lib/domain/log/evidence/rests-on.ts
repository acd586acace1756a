import type { AccountEventLeaf, CaseEventLeaf } from "../leaf";
import { grantsOf, lastBefore, type Indexed } from "./history";

export const GROUND_TYPES = [
  "membership.set",
  "config.saved",
  "definition.saved",
  "contract.saved",
  "wording.saved",
  "grant.created",
  "passkey.registered",
  "passkey.removed",
] as const;

/** A config that changes nothing for an action leaves no event in it, so these take the one that was in force. */
const UNDER_CONFIG = ["action.approved", "action.rejected", "obligation.waived", "action.started"];

/** The ids by which an event names those of its grounds that are not documents. */
export function idsIn(event: CaseEventLeaf): string[] {
  const granted = grantsOf(event).flatMap(({ grant, approver }) => [grant, approver.id]);
  return [event.by.id, event.data.passkey, ...granted].filter((id) => typeof id === "string");
}

/** The account's events that one of a case's rests on: its documents, its people's memberships, its grants and its passkey. */
export function restsOn<Ground extends Indexed<AccountEventLeaf>>(
  event: CaseEventLeaf & { index: number },
  accountEvents: readonly Ground[],
): Ground[] {
  const { type, by, data, subject } = event;
  const last = (
    ground: (typeof GROUND_TYPES)[number],
    fields?: Record<string, unknown>,
  ): Ground | undefined => lastBefore(accountEvents, event, ground, fields);
  return [
    by.kind === "person" && last("membership.set", { person: by.id }),
    "config_version" in data && last("config.saved", { version: data.config_version }),
    UNDER_CONFIG.includes(type) && last("config.saved"),
    type === "report.requested" && last("definition.saved", { name: subject?.operation }),
    type === "statement.submitted" && last("contract.saved", { name: data.contract, version: data.version }),
    type.startsWith("statement.") && last("wording.saved"),
    ...grantsOf(event).flatMap(({ grant, approver }) => [
      last("grant.created", { grant }),
      last("membership.set", { person: approver.id }),
    ]),
    "passkey" in data && last("passkey.registered", { passkey: data.passkey }),
    "passkey" in data && last("passkey.removed", { passkey: data.passkey }),
  ].filter((ground) => ground !== false && ground !== undefined);
}
