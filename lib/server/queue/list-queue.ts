import type { Page } from "@/lib/contracts/fields";
import type { QueueFilter, QueueItem } from "@/lib/contracts/queue";
import { mapResult, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { findCases, pageOfLines } from "../store/find-cases";
import { readCard } from "../store/stored-action";
import { inView } from "./queue-views";

export async function listQueue(
  runtime: Runtime,
  member: Member,
  filter: QueueFilter,
): Promise<Result<Page<QueueItem>>> {
  const order = filter.view === "decided" ? "last-changed" : "soonest-expiry";
  const found = await findCases(runtime, member, { filter, order, where: inView(filter.view, member) });
  return mapResult(found, (lines) => pageOfLines(lines, filter.limit, ({ card }) => readCard(card)));
}
