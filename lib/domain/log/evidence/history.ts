import { z } from "zod";
import type { EvidenceEntry } from "@/lib/contracts/evidence-file";
import { Party } from "@/lib/contracts/fields";
import type { AccountEventLeaf, CaseEventLeaf } from "../leaf";

export type CaseEvent = CaseEventLeaf & Pick<EvidenceEntry, "index" | "contents">;
export type AccountEvent = AccountEventLeaf & Pick<EvidenceEntry, "index" | "contents">;

/** What an evidence file's checkpoint has been found to hold, in the order of the log. */
export interface History {
  account: string;
  id: string;
  subject: NonNullable<CaseEventLeaf["subject"]>;
  events: CaseEvent[];
  accountEvents: AccountEvent[];
}

export type Indexed<Leaf extends AccountEventLeaf | CaseEventLeaf> = Pick<Leaf, "type" | "data"> & {
  index: number;
};

const Grants = z.array(z.object({ grant: z.string(), approver: Party })).catch([]);

/** The grants that a start used. */
export function grantsOf({ type, data }: Pick<CaseEventLeaf, "type" | "data">): z.infer<typeof Grants> {
  return type === "action.started" ? Grants.parse(data.grants) : [];
}

/** A change to an account excludes the saves of its cases, so the log has the two in the order in which they happened. */
export function lastBefore<Event extends Indexed<AccountEventLeaf>>(
  accountEvents: readonly Event[],
  { index }: { index: number },
  type: string,
  data: Record<string, unknown> = {},
): Event | undefined {
  return accountEvents.findLast(
    (event) =>
      event.index < index &&
      event.type === type &&
      Object.entries(data).every(([field, value]) => event.data[field] === value),
  );
}
