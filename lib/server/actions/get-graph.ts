import { ActionStatus, type Graph } from "@/lib/contracts/bundle";
import { isJsonObject } from "@/lib/contracts/json";
import { ok, type Result } from "@/lib/contracts/result";
import { showObligation } from "@/lib/domain/obligation/show-obligation";
import { notFound } from "../access/admit";
import type { Caller } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readGraph } from "../store/stored-action";
import { catchUpAction } from "./get-action";

/** An event that moved nothing, such as a refusal or a consequence, shows the graph of the last that did. */
export async function getGraph(
  runtime: Runtime,
  caller: Caller,
  id: string,
  seq: number,
): Promise<Result<Graph>> {
  const read = await catchUpAction(runtime, caller, id);
  if (!read.ok) return read;
  const { account, eventCount } = read.value.action;
  if (!(seq <= eventCount)) return notFound("event");

  const graph = await runtime.prisma.content.findFirst({
    where: { caseId: id, part: "graph", seq: { lte: seq } },
    orderBy: { seq: "desc" },
  });
  if (!graph) return notFound("event");
  const { at, data } = await runtime.prisma.caseEvent.findUniqueOrThrow({
    where: { caseId_seq: { caseId: id, seq: graph.seq } },
  });
  return ok({
    seq: graph.seq,
    at: at.toISOString(),
    status: ActionStatus.parse(isJsonObject(data) && data.status),
    obligations: readGraph(graph.body).map((each) => showObligation(each, { account, action: id })),
  });
}
