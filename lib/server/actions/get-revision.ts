import type { Revision } from "@/lib/contracts/bundle";
import { Party } from "@/lib/contracts/fields";
import { ok, type Result } from "@/lib/contracts/result";
import { notFound } from "../access/admit";
import type { Caller } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { readRevisionBody } from "../store/stored-action";
import { readNote } from "../store/stored-event";
import { catchUpAction } from "./get-action";

export async function getRevision(
  runtime: Runtime,
  caller: Caller,
  id: string,
  revision: number,
): Promise<Result<Revision>> {
  const read = await catchUpAction(runtime, caller, id);
  if (!read.ok) return read;
  if (!Number.isInteger(revision) || revision < 1 || revision > read.value.action.revision.number)
    return notFound("revision");

  const made = await runtime.prisma.caseEvent.findFirstOrThrow({
    where: { caseId: id, type: { in: ["action.proposed", "action.revised"] } },
    orderBy: { seq: "asc" },
    skip: revision - 1,
  });
  const contents = await runtime.prisma.content.findMany({ where: { caseId: id, seq: made.seq } });
  const body = (part: string): string | undefined => contents.find((content) => content.part === part)?.body;
  const content = body("revision");
  if (content === undefined) return notFound("revision");

  const { target, payload, inputRefs, versions } = readRevisionBody(content);
  const { reason = null } = readNote(body("note") ?? "{}");
  const pinned = new Map(versions);
  const added = versions.filter(([ref]) => !inputRefs.some((each) => each.ref === ref));
  const input_refs = [
    ...inputRefs.map(({ ref, excerpt = null }) => ({ ref, version: pinned.get(ref) ?? null, excerpt })),
    ...added.map(([ref, version]) => ({ ref, version, excerpt: null })),
  ];
  return ok({
    revision,
    by: Party.parse(made.by),
    at: made.at.toISOString(),
    reason,
    target,
    payload,
    input_refs,
  });
}
