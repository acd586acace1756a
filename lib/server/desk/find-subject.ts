import { ok, type Result } from "@/lib/contracts/result";
import { observerSubject } from "@/lib/domain/investigation/observer-words";
import { notFound } from "../access/admit";
import { findErased } from "../erasure/tombstones";
import type { Runtime } from "../runtime/runtime";
import { readObservers } from "./read-observers";

/** What an assignee and notes are kept under. An action and its incidents are one investigation. */
export async function findSubject(runtime: Runtime, accountId: string, id: string): Promise<Result<string>> {
  const missing = notFound("action, report, incident or observer");
  if (!/^\w+$/.test(id)) {
    const observers = await readObservers(runtime, accountId);
    return observers.some(({ name }) => observerSubject(name) === id) ? ok(id) : missing;
  }
  const erased = await findErased(runtime.prisma, accountId, id, id.startsWith("inc_") ? "incident" : "case");
  if (erased) return erased;
  const where = { id, accountId };
  if (await runtime.prisma.case.findFirst({ where, select: { id: true } })) return ok(id);
  const incident = await runtime.prisma.incident.findFirst({ where, select: { caseId: true } });
  return incident ? ok(incident.caseId ?? id) : missing;
}
