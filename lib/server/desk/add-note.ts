import type { AddNote, DeskNote } from "@/lib/contracts/desk";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../access/caller";
import { findErased } from "../erasure/tombstones";
import type { Runtime } from "../runtime/runtime";
import { transact } from "../store/change-account";
import { ACCOUNT_FENCE, lockFences } from "../store/fences";
import { findSubject } from "./find-subject";
import { type NoteBody, type NoteRow, toNote } from "./stored-note";

export async function addNote(
  runtime: Runtime,
  { account, party }: Member,
  id: string,
  { text }: AddNote,
): Promise<Result<DeskNote>> {
  const subject = await findSubject(runtime, account, id);
  if (!subject.ok) return subject;
  const body: NoteBody = { by: party, text };
  return transact(runtime, async (tx) => {
    // So that the note comes before an erasure, and goes with it, or is refused.
    await lockFences(tx, account, [ACCOUNT_FENCE], []);
    const erased = await findErased(tx, account, subject.value, "case or incident");
    if (erased) return erased;
    const [row] = await tx.$queryRaw<[NoteRow]>`
      INSERT INTO desk_notes (account_id, subject, at, body)
      VALUES (${account}, ${subject.value}, now(), ${JSON.stringify(body)}) RETURNING id, at, body`;
    return ok(toNote(row));
  });
}
