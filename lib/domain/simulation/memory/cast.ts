import type { Party } from "@/lib/contracts/fields";
import { DECISION_LABEL, type Confirmation } from "@/lib/contracts/passkey-assertion";
import type { Action } from "../../action/action";
import type { Participant } from "../../statement/statement";

type Member = Party & { id: string };

const member = (kind: Party["kind"], name: string): Member => ({ kind, id: `simulated ${name}`, name });

export const AGENT = member("agent", "sample-agent");
export const OBSERVER = member("observer", "sample-feed");
export const ADMIN = member("person", "An admin");
export const OPERATOR = member("person", "An operator");
export const MANAGER = member("person", "A manager");
export const READER = member("person", "the reader");

export const reviewer = (number: number): Member =>
  member("person", number === 1 ? "A reviewer" : `Reviewer ${number}`);

/** A simulated reviewer has whatever passkey a rule demands. Nothing is signed, since nothing is saved. */
export function confirmationBy({ id: person }: Member, action: Action): Confirmation {
  const { account, id, binding, asOf, assessment } = action;
  const signed = {
    label: DECISION_LABEL,
    account,
    action: id,
    binding,
    person,
    decision: "approve",
  } as const;
  return {
    passkey: "simulated",
    origin: "",
    signed: {
      ...signed,
      lasts_ms: assessment.approvalTtlMs,
      nonce: `${asOf}.${action.eventCount} ${person}`,
    },
    assertion: { credential_id: "", authenticator_data: "", client_data_json: "", signature: "" },
  };
}

/** Somebody whom the directory would know by this address. */
export function participant(address: string): Participant {
  return { party: member("person", address), handle: `email:${address}`, reviewer: false };
}

/** Has the reviewer role, and speaks for no party. */
export const EMPLOYEE: Participant = { ...participant("A reviewer"), reviewer: true };
