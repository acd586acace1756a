import type { Change } from "@/lib/contracts/change-request";
import type { AccountChange, Agreed } from "../account/account-change";
import type { ErasedIds } from "../erasure/erasure-change";
import { counted, listed } from "../text/phrases";

/** The names of people, and the refs of sources, by id. */
export type Names = ReadonlyMap<string, string>;

type Of<Type extends AccountChange["type"]> = Extract<AccountChange, { type: Type }>;

const REQUESTS: Record<Change["kind"], string> = {
  config: "a change to the config",
  "new-person": "the adding of a person",
  holdings: "a change to a person’s roles or groups",
  "password-link": "a password link",
  "second-admin-off": "doing without a second admin",
  "sign-on": "a change to the mapping of single sign-on",
};

const named = (noun: string, names: readonly string[]): string =>
  `the ${noun}${names.length === 1 ? "" : "s"} ${listed(names)}`;

function membership({ roles, groups }: Of<"membership.set">, person: string): string {
  if (roles.length === 0) return `removed ${person} from the account`;
  return `set the roles of ${person} to ${listed(roles)}${groups.length === 0 ? "" : `, in ${named("group", groups)}`}`;
}

function schedule({ name, cron, time_zone, on_change }: Of<"schedule.set">): string {
  const occasions = [
    ...(cron === null ? [] : [`at ${cron} (${time_zone})`]),
    ...(on_change ? ["on every change"] : []),
  ];
  return occasions.length === 0
    ? `took ${name} off its schedule`
    : `scheduled ${name} to run ${listed(occasions)}`;
}

function erased(ids: ErasedIds): string {
  return listed(Object.entries(ids).map(([kind, each]) => counted(each.length, kind))) || "nothing";
}

function describeAlone(change: AccountChange, names: Names): string {
  const person = "person" in change ? (names.get(change.person) ?? change.person) : "";
  switch (change.type) {
    case "account.created":
      return `created the account as “${change.name}”`;
    case "account.renamed":
      return `renamed the account to “${change.name}”`;
    case "halt.set":
      return `${change.halted ? "halted" : "resumed"} the account: ${change.reason}`;
    case "config.saved":
      return `saved version ${change.version} of the config`;
    case "config.reworded":
      return `reworded version ${change.version} of the config`;
    case "wording.saved":
      return `saved version ${change.version} of the wording rules`;
    case "wording.reworded":
      return `reworded version ${change.version} of the wording rules`;
    case "definition.saved":
      return `saved version ${change.version} of the definition ${change.name}`;
    case "definition.reworded":
      return `reworded version ${change.version} of the definition ${change.name}`;
    case "contract.saved":
      return `saved version ${change.version} of the contract ${change.name}`;
    case "contract.reworded":
      return `reworded version ${change.version} of the contract ${change.name}`;
    case "properties.saved":
      return `saved version ${change.version} of the property set ${change.name}`;
    case "properties.reworded":
      return `reworded version ${change.version} of the property set ${change.name}`;
    case "schedule.set":
      return schedule(change);
    case "party.saved":
      return `saved version ${change.version} of the party ${change.party} in the directory`;
    case "collection.deleted":
      return `deleted the collection ${change.name}`;
    case "cohort.deleted":
      return `deleted the cohort ${change.cohort}, of ${counted(change.traces, "trace")}`;
    case "membership.set":
      return membership(change, person);
    case "password-link.made":
      return `made a link with which ${person} can set a password`;
    case "key.created":
      return `created the ${change.kind} key ${change.name}`;
    case "key.revoked":
      return `revoked the ${change.kind} key ${change.name}`;
    case "grant.created":
      return `gave the grant ${change.grant}`;
    case "grant.revoked":
      return `revoked the grant ${change.grant}`;
    case "passkey.registered":
      return `added a passkey of ${person}`;
    case "passkey.removed":
      return `removed a passkey of ${person}`;
    case "sign-on.mapped":
      return `saved version ${change.version} of the mapping of single sign-on, with ${counted(change.mapping.length, "group")}`;
    case "sign-on.linked":
      return `linked ${person} to the identity provider`;
    case "sign-on.unlinked":
      return `unlinked ${person} from the identity provider`;
    case "second-admin.set":
      return `${change.required ? "began" : "ceased"} to require a second admin’s approval`;
    case "change.requested":
      return `asked a second admin to approve ${REQUESTS[change.kind]}`;
    case "change.approved":
      return `approved ${REQUESTS[change.kind]}`;
    case "change.rejected":
      return `turned down ${REQUESTS[change.kind]}`;
    case "change.outdated":
      return `found that the request for ${REQUESTS[change.kind]} was out of date`;
    case "erasure.requested":
      return change.kind === "retention"
        ? "began to erase what is past the retention period"
        : `asked to erase a ${change.kind}: ${change.reason}`;
    case "erasure.applied":
      return `erased ${erased(change.erased)}`;
    case "erasure.digests-dropped":
      return `dropped the digests that guarded against repeats of ${counted(change.cases.length, "erased action")}`;
    case "hold.placed":
      return `placed the hold ${change.hold}, which keeps a ${change.kind} from erasure`;
    case "hold.released":
      return `released the hold ${change.hold}`;
    case "retention.set":
      return change.days === null
        ? "switched retention off"
        : `set the retention period to ${counted(change.days, "day")}`;
    case "channel.created":
      return `added the ${change.kind} channel ${change.name}${change.host === null ? "" : `, at ${change.host}`}`;
    case "channel.changed":
      return `changed the channel ${change.name}${change.new_address ? `, to a new address at ${change.host ?? ""}` : ""}`;
    case "channel.rotated":
      return `gave the channel ${change.name} a new secret`;
    case "channel.deleted":
      return `deleted the channel ${change.name}`;
    case "route.saved":
      return `saved a route for ${change.document.topic} notifications`;
    case "route.deleted":
      return `deleted a route for ${change.document.topic} notifications`;
  }
}

/** Completes a sentence that begins with the name of whoever made the change. */
export function describeChange(change: AccountChange & Agreed, names: Names): string {
  return (
    describeAlone(change, names) +
    (change.agreed ? `, as the second admin after ${change.agreed.by.name}` : "")
  );
}
