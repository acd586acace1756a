import type { Page } from "@/lib/contracts/fields";
import type { Incident, IncidentFilter } from "@/lib/contracts/incident";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readCursor, TimeKey, toPage } from "../store/pages";
import { readIncident } from "../store/stored-effects";

const CLOSED_AT = { open: null, closed: { not: null }, all: undefined };

export async function listIncidents(
  { prisma }: Runtime,
  member: Member,
  filter: IncidentFilter,
): Promise<Result<Page<Incident>>> {
  const after = readCursor(TimeKey, filter.cursor);
  if (!after.ok) return after;
  const raisedAt = after.value && new Date(after.value[0]);
  const rows = await prisma.incident.findMany({
    where: {
      accountId: member.account,
      closedAt: CLOSED_AT[filter.state],
      body: { not: "" },
      kind: filter.kind,
      caseId: filter.action_id,
      ...(raisedAt && { OR: [{ raisedAt: { gt: raisedAt } }, { raisedAt, id: { gt: after.value?.[1] } }] }),
    },
    orderBy: [{ raisedAt: "asc" }, { id: "asc" }],
    take: filter.limit + 1,
  });
  return ok(
    toPage(rows, filter.limit, { key: (row) => [row.raisedAt.getTime(), row.id], item: readIncident }),
  );
}
