import type { Bundle } from "@/lib/contracts/bundle";
import type { Page } from "@/lib/contracts/fields";
import type { ActionFilter } from "@/lib/contracts/queue";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { findCases, pageOfLines } from "../store/find-cases";
import { readActions } from "../store/read-actions";
import { haltReason } from "../store/stored-action";
import { bundleFor } from "./change-action";

/** Lists show what was last saved, which the sweeper keeps within moments of the truth. */
export async function listActions(
  runtime: Runtime,
  member: Member,
  filter: ActionFilter,
): Promise<Result<Page<Bundle>>> {
  const lines = await findCases(runtime, member, { filter, order: "newest" });
  if (!lines.ok) return lines;

  const ids = lines.value.slice(0, filter.limit).map(({ id }) => id);
  const actions = await readActions(runtime, ids);
  const { halt } = await runtime.prisma.account.findUniqueOrThrow({ where: { id: member.account } });
  const { next_cursor } = pageOfLines(lines.value, actions.length, (line) => line);
  return ok({ items: actions.map((action) => bundleFor(member, action, haltReason(halt))), next_cursor });
}
