import type { KeyKind, Role } from "@/lib/contracts/access";
import type { SaveOrganisation } from "@/lib/contracts/directory";
import type { Party } from "@/lib/contracts/fields";
import type { ChangeRequestChange } from "../change-request/change-request-change";
import type { ErasureChange } from "../erasure/erasure-change";
import type { NotificationChange } from "../notification/notification-change";
import type { PasskeyChange } from "../passkey/passkey-change";
import type { SsoChange } from "../sso/sso-change";

/** One entry in an account's append-only history. */
export type AccountChange =
  | { type: "account.created" | "account.renamed"; name: string }
  | { type: "config.saved" | "config.reworded"; version: number }
  | { type: "definition.saved" | "definition.reworded"; name: string; version: number }
  | {
      type: `${"contract" | "wording" | "properties"}.${"saved" | "reworded"}`;
      name: string;
      version: number;
    }
  | { type: "collection.deleted"; name: string }
  | { type: "cohort.deleted"; cohort: string; traces: number }
  | { type: "party.saved"; party: string; version: number; document: SaveOrganisation }
  | { type: "schedule.set"; name: string; cron: string | null; time_zone: string; on_change: boolean }
  | { type: "halt.set"; halted: boolean; reason: string }
  | { type: "membership.set"; person: string; roles: Role[]; groups: string[] }
  | { type: "key.created" | "key.revoked"; key: string; name: string; kind: KeyKind }
  | { type: "grant.created" | "grant.revoked"; grant: string }
  | { type: "password-link.made"; person: string }
  | ChangeRequestChange
  | ErasureChange
  | NotificationChange
  | PasskeyChange
  | SsoChange;

/** On a change that took two admins: its request, and the one who approved it first. */
export interface Agreed {
  agreed?: { request: string; by: Party };
}

/** The changes that open cases replay, in order, before anything else happens to them. */
export const REPLAYED_CHANGES: readonly AccountChange["type"][] = ["config.saved", "membership.set"];
