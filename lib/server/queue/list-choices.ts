import type { QueueChoices } from "@/lib/contracts/queue";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import type { Runtime } from "../runtime/runtime";
import { visibleTo } from "../store/find-cases";
import { readNote } from "../store/event-note";

const RECENT_CASES = 2000;
const RECENT_OBJECTIONS = 100;
const REASONS = 5;

const distinct = (values: string[]): string[] => [...new Set(values)];

export async function listChoices({ prisma }: Runtime, member: Member): Promise<Result<QueueChoices>> {
  // What is waiting counts as well as what is new, or allowed reads would crowd it out.
  const cases = await prisma.$queryRaw<{ operation: string; actor: string }[]>`
    (SELECT operation, actor FROM cases c WHERE ${visibleTo(member, "inbox")} ORDER BY created_at DESC LIMIT ${RECENT_CASES})
    UNION
    (SELECT operation, actor FROM cases c WHERE ${visibleTo(member, "inbox")} AND status = 'needs-review'
     ORDER BY expires_at LIMIT ${RECENT_CASES})`;
  const notes = await prisma.$queryRaw<{ body: string }[]>`
    SELECT k.body FROM objections o
    JOIN case_events e USING (case_id, seq)
    JOIN contents k USING (case_id, seq)
    WHERE o.account_id = ${member.account} AND e.type = 'action.rejected' AND k.part = 'note'
    ORDER BY o.at DESC LIMIT ${RECENT_OBJECTIONS}`;

  return ok({
    operations: distinct(cases.map(({ operation }) => operation)).sort(),
    actors: distinct(cases.map(({ actor }) => actor).filter((actor) => !actor.startsWith("person:"))).sort(),
    rejection_reasons: distinct(notes.flatMap(({ body }) => readNote(body).reason ?? [])).slice(0, REASONS),
  });
}
