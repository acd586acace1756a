import { ok, type Result } from "@/lib/contracts/result";
import type { Action } from "@/lib/domain/action/action";
import { notFound } from "../access/admit";
import type { Runtime } from "../runtime/runtime";
import { readNote } from "./event-note";
import type { CaseEvent } from "./prisma/client";
import { readRevisionBody, type RevisionBody } from "./stored-action";

/** One revision as it was stored, and so with its secret values. */
export async function readRevision(
  { prisma }: Runtime,
  { id: caseId, revision: latest }: Action,
  revision: number,
): Promise<Result<{ made: CaseEvent; body: RevisionBody; reason: string | null }>> {
  if (!Number.isInteger(revision) || revision < 1 || revision > latest.number) return notFound("revision");
  const made = await prisma.caseEvent.findFirstOrThrow({
    where: { caseId, type: { in: ["action.proposed", "action.revised"] } },
    orderBy: { seq: "asc" },
    skip: revision - 1,
  });
  const contents = await prisma.content.findMany({ where: { caseId, seq: made.seq } });
  const part = (name: string): string | undefined => contents.find((each) => each.part === name)?.body;
  const body = part("revision");
  if (body === undefined) return notFound("revision");
  return ok({ made, body: readRevisionBody(body), reason: readNote(part("note") ?? "{}").reason ?? null });
}
