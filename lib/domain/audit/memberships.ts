import { z } from "zod";
import type { Party } from "@/lib/contracts/fields";
import type { ProvenEntry } from "@/lib/contracts/log";
import type { Authority } from "@/lib/contracts/period-file";
import { AccountEventLeaf } from "../log/leaf";

const MembershipLeaf = AccountEventLeaf.extend({
  type: z.literal("membership.set"),
  data: z.object({ person: z.string(), roles: z.array(z.string()), groups: z.array(z.string()) }),
});

/** What a person held when the event with some index was written. */
export type Holdings = (person: Party, index: number) => Pick<Authority, "roles" | "groups" | "membership">;

/**
 * The order of the log decides, and not the clock: a change of roles and an approval take the same fence, so
 * whichever came first was queued first. Entries that set no membership are passed over.
 */
export function holdingsIn(entries: readonly ProvenEntry[]): Holdings {
  const histories = new Map<string | null, ReturnType<Holdings>[]>();
  for (const { index, leaf } of entries.toSorted((a, b) => b.index - a.index)) {
    const set = leaf.kind === "account-event" ? MembershipLeaf.safeParse(leaf).data?.data : undefined;
    if (!set) continue;
    const history = histories.get(set.person) ?? [];
    history.push({ roles: set.roles, groups: set.groups, membership: index });
    histories.set(set.person, history);
  }
  const unknown = { roles: null, groups: null, membership: null };
  return ({ id }, index) =>
    histories.get(id)?.find(({ membership }) => Number(membership) < index) ?? unknown;
}
