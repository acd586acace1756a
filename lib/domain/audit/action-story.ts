import { z } from "zod";
import { ActionStatus, Saw } from "@/lib/contracts/bundle";
import { Party } from "@/lib/contracts/fields";
import type { ProvenEntry } from "@/lib/contracts/log";
import { CaseEventLeaf } from "../log/leaf";

/** As much of any event of an action as an export reads. */
const Leaf = CaseEventLeaf.extend({
  data: z
    .object({
      status: ActionStatus,
      config_version: z.int(),
      rules: z.array(z.string()),
      decision: z.string(),
      passkey: z.string(),
      obligation: z.string(),
      saw: Saw,
      draws: z.array(z.object({ allowance: z.string(), amount: z.string() })),
      grants: z.array(z.object({ grant: z.string(), approver: Party })),
    })
    .partial(),
});

export type Moment = z.infer<typeof Leaf> & { index: number };

/** The events among some entries, if they are one case's, from its first on and with none left out. */
export function storyIn(entries: readonly ProvenEntry[]): Moment[] | undefined {
  const story: Moment[] = [];
  for (const { index, leaf } of entries.filter((each) => each.leaf.kind === "case-event")) {
    const event = Leaf.safeParse(leaf).data;
    if (event?.seq !== story.length + 1 || event.case !== (story[0] ?? event).case) return undefined;
    story.push({ ...event, index });
  }
  return story;
}
