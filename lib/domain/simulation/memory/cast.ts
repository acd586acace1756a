import type { Party } from "@/lib/contracts/fields";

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
