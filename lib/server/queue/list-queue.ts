import type { Page } from "@/lib/contracts/fields";
import type { QueueFilter, QueueLine } from "@/lib/contracts/queue";
import { mapResult, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { findCases, pageOfLines } from "../store/find-cases";
import { Prisma } from "../store/prisma/client";
import { readCard } from "../store/stored-action";
import { readStatementLine } from "../store/stored-statement";
import { inView } from "./queue-views";

export async function listQueue(
  runtime: Runtime,
  member: Member,
  filter: QueueFilter,
): Promise<Result<Page<QueueLine>>> {
  const order = filter.view === "decided" ? "last-changed" : "soonest-expiry";
  const found = await findCases<Pick<QueueLine, "kind" | "run_id">>(runtime, member, {
    kind: filter.kind ?? "inbox",
    filter,
    order,
    view: inView(filter.view, member),
    columns: Prisma.sql`c.kind, c.run_id`,
  });
  return mapResult(found, (lines) =>
    pageOfLines(lines, filter.limit, ({ kind, card, run_id }) =>
      kind === "statement" ? readStatementLine(card) : { ...readCard(card), kind, run_id },
    ),
  );
}
