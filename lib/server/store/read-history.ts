import { z } from "zod";
import type { Graph } from "@/lib/contracts/bundle";
import type { Page, PageQuery } from "@/lib/contracts/fields";
import { isJsonObject } from "@/lib/contracts/json";
import { ok, type Result } from "@/lib/contracts/result";
import type { Scope } from "@/lib/domain/obligation/obligation";
import { showObligation } from "@/lib/domain/obligation/show-obligation";
import { notFound } from "../access/admit";
import type { Runtime } from "../runtime/runtime";
import { readCursor, toPage } from "./pages";
import { readEvent, readGraph } from "./stored-event";

/**
 * A page of a case's history, given how the caller's read of the case went. It outlasts an erasure, of which only
 * those who could read the case are told. `Event` is that kind of case's.
 */
export async function readEvents<Event>(
  { prisma }: Runtime,
  id: string,
  read: Result<unknown>,
  { limit, cursor }: PageQuery,
): Promise<Result<Page<Event>>> {
  if (!read.ok && read.refusal.code !== "erased") return read;
  const after = readCursor(z.int32().max(1e9), cursor);
  if (!after.ok) return after;

  // A case's events are numbered without gaps, so a page is a range.
  const from = after.value ?? 0;
  const where = { caseId: id, seq: { gt: from, lte: from + limit + 1 } };
  const events = await prisma.caseEvent.findMany({ where, orderBy: { seq: "asc" } });
  const notes = await prisma.content.findMany({ where: { ...where, part: "note" } });
  return ok(
    toPage(events, limit, {
      key: ({ seq }) => seq,
      item: (event) => readEvent(event, notes.find(({ seq }) => seq === event.seq)?.body) as Event,
    }),
  );
}

/** An event that moved nothing, such as a refusal or a consequence, shows the graph of the last that did. */
export async function readGraphAfter<Status>(
  { prisma }: Runtime,
  { id, eventCount }: { id: string; eventCount: number },
  seq: number,
  kind: { status: z.ZodType<Status>; scope: Scope },
): Promise<Result<Omit<Graph, "status"> & { status: Status }>> {
  if (!(seq <= eventCount)) return notFound("event");
  const graph = await prisma.content.findFirst({
    where: { caseId: id, part: "graph", seq: { lte: seq } },
    orderBy: { seq: "desc" },
  });
  if (!graph) return notFound("event");
  const { at, data } = await prisma.caseEvent.findUniqueOrThrow({
    where: { caseId_seq: { caseId: id, seq: graph.seq } },
  });
  return ok({
    seq: graph.seq,
    at: at.toISOString(),
    status: kind.status.parse(isJsonObject(data) && data.status),
    obligations: readGraph(graph.body).map((each) => showObligation(each, kind.scope)),
  });
}
